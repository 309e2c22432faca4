package wumpus.text;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CharacterFilterReader;

/**
 * Turns the files that users give or edit into text. A byte-order mark gives the encoding, and otherwise it is UTF-8.
 * (Resources in the jar are always UTF-8, and are read directly.)
 *
 * <p>{@link #decode} drops no character. The other methods are for the game's own formats, which are ASCII. They drop
 * zeros, which come from a power cut or from UTF-16 with no byte-order mark, and bytes that cannot be decoded.
 */
public final class TextFile {
    public static final int MEGABYTE = 1024 * 1024;

    private TextFile() {}

    /** Opens a file. Reading past the size limit throws an exception. */
    public static Reader open(Path file, int megabytes) throws IOException {
        return new CharacterFilterReader(reader(limited(file, megabytes)), letter -> letter == 0 || letter == 0xfffd);
    }

    /** Returns a file's text, or throws if it is unreadable or too large. */
    public static String read(Path file, int megabytes) throws BadFileException {
        try (InputStream bytes = limited(file, megabytes)) {
            return read(bytes.readAllBytes());
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }

    public static String read(byte[] bytes) throws IOException {
        return decode(bytes).replace("\0", "").replace("\ufffd", "");
    }

    /** Returns all of a text. Bytes that cannot be decoded become U+FFFD. */
    public static String decode(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        reader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    private static InputStream limited(Path file, int megabytes) throws IOException {
        IOException tooLarge = new IOException("the file is over the limit of " + megabytes + " MB");
        long most = (long) megabytes * MEGABYTE;
        if (Files.size(file) > most) {
            throw tooLarge;
        }
        // A pipe or a device does not tell its size.
        return BoundedInputStream.builder()
                .setPath(file)
                .setMaxCount(most + 1)
                .setOnMaxCount((max, count) -> {
                    throw tooLarge;
                })
                .get();
    }

    // The builder that replaces this constructor loads 17 more classes, and settings are read before the first frame.
    @SuppressWarnings("deprecation")
    private static Reader reader(InputStream in) throws IOException {
        BOMInputStream bytes = new BOMInputStream(in, UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE);
        return new InputStreamReader(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8"));
    }
}
