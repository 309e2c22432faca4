package wumpus.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void foreignTextLosesItsControlCharacters() {
        assertThat(Text.printable("a\033[2J\u009b\r\tb\n")).isEqualTo("a[2J b\n");
    }

    @Test
    void wrappingBreaksAtSpacesAndCutsOnlyAWordThatCannotFit() {
        assertThat(Text.wrap("a bb ccccccc d", 4)).containsExactly("a bb", "cccc", "ccc", "d");
    }
}
