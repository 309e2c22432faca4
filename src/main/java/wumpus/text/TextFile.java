package wumpus.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CharacterFilterReader;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Turns files into text, which happens nowhere else. What we read needs only ASCII, so zero bytes and undecodable bytes
 * are dropped. This lets UTF-16 without a byte-order mark be read too.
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
        return IOUtils.toString(reader(new ByteArrayInputStream(bytes)));
    }

    private static Reader reader(InputStream in) throws IOException {
        // Despite its name, this reader suits any text: it follows a byte-order mark, and otherwise reads UTF-8.
        return new CharacterFilterReader(
                XmlStreamReader.builder().setInputStream(in).get(), letter -> letter == 0 || letter == 0xfffd);
    }
}
