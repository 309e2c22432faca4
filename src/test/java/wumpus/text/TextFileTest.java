package wumpus.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkGivesTheEncoding(String encoding) throws IOException {
        assertThat(TextFile.decode("\ufeffHöhle 洞窟\r\n".getBytes(encoding))).isEqualTo("Höhle 洞窟\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "Höhle", "a\0b", "<?xml version=\"1.0\" encoding=\"ANSI\"?>"})
    void anyOtherFileIsUtf8WhateverItSays(String text) throws IOException {
        assertThat(TextFile.decode(text.getBytes(UTF_8))).isEqualTo(text);
    }

    @Test
    void anUndecodableByteBecomesTheReplacementCharacter() throws IOException {
        assertThat(TextFile.decode("Höhle".getBytes(ISO_8859_1))).isEqualTo("H\ufffdhle");
    }
}
