package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import wumpus.text.Text;

/** Reads a file of bounded size, and makes text of it however an editor or a spreadsheet saved it. */
final class TextFile {
    static final int MEGABYTE = 1024 * 1024;

    private TextFile() {}

    /** Returns a file's bytes, refusing one that cannot be read or is over the given size. */
    static byte[] read(Path file, int megabytes) throws BadFileException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(megabytes * MEGABYTE + 1);
            if (bytes.length > megabytes * MEGABYTE) {
                throw new BadFileException(file.toString(), "the file is over the limit of " + megabytes + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw new BadFileException(file.toString(), "cannot be read: " + Text.cause(e));
        }
    }

    /** Returns the kind of UTF-16 that some bytes are in, if any. */
    static Optional<Charset> utf16(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        if (mark == 0xfeff || mark == 0xfffe) {
            return Optional.of(mark == 0xfeff ? UTF_16BE : UTF_16LE);
        }
        // With no byte-order mark, ASCII in UTF-16 still has a zero in every other byte.
        int[] zeros = new int[2];
        for (int i = 0; i < bytes.length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        return Math.abs(zeros[0] - zeros[1]) > bytes.length / 8
                ? Optional.of(zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE)
                : Optional.empty();
    }

    /** Decodes UTF-16 or UTF-8, and anything else as Latin-1, which keeps ASCII intact. A byte-order mark stays. */
    static String decode(byte[] bytes) {
        Optional<Charset> wide = utf16(bytes);
        if (wide.isPresent()) {
            return new String(bytes, wide.get());
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, ISO_8859_1).replace("\u00ef\u00bb\u00bf", "");
        }
    }
}
