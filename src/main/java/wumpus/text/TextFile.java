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
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Turns files into text, which happens nowhere else. A byte-order mark gives the encoding, and otherwise it is UTF-8.
 * No character is dropped: bytes that cannot be decoded become U+FFFD.
 */
public final class TextFile {
    public static final int MEGABYTE = 1024 * 1024;

    private TextFile() {}

    /** Opens a file. Reading it throws once it is past a limit. */
    public static Reader open(Path file, int megabytes) throws IOException {
        IOException tooLarge = new IOException("the file is over the limit of " + megabytes + " MB");
        long most = (long) megabytes * MEGABYTE;
        if (Files.size(file) > most) {
            throw tooLarge;
        }
        // A pipe or a device does not tell its size.
        return reader(BoundedInputStream.builder()
                .setPath(file)
                .setMaxCount(most + 1)
                .setOnMaxCount((max, count) -> {
                    throw tooLarge;
                })
                .get());
    }

    /** Returns a file's text, or throws if it is unreadable or too large. */
    public static String read(Path file, int megabytes) throws BadFileException {
        try (Reader text = open(file, megabytes)) {
            return IOUtils.toString(text);
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }

    public static String decode(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        reader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    // The builder that replaces this constructor loads 17 more classes, and settings are read before the first frame.
    @SuppressWarnings("deprecation")
    private static Reader reader(InputStream in) throws IOException {
        BOMInputStream bytes = new BOMInputStream(in, UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE);
        return new InputStreamReader(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8"));
    }
}
