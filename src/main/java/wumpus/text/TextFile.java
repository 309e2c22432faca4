package wumpus.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads a file of bounded size as text. */
public final class TextFile {
    public static final int MEGABYTE = 1024 * 1024;

    private TextFile() {}

    /** Returns a file's text, or throws if it is unreadable or too large. */
    public static String read(Path file, int megabytes) throws BadFileException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(megabytes * MEGABYTE + 1);
            if (bytes.length > megabytes * MEGABYTE) {
                throw new BadFileException(file.toString(), "the file is over the limit of " + megabytes + " MB");
            }
            return decode(bytes);
        } catch (IOException e) {
            throw new BadFileException(file.toString(), "cannot be read: " + Text.cause(e));
        }
    }

    /**
     * Turns bytes into text. What we read needs only ASCII, so zero bytes and undecodable bytes are dropped. This lets
     * UTF-16 without a byte-order mark be read too.
     */
    public static String decode(byte[] bytes) throws IOException {
        // Despite its name, this reader suits any text: it follows a byte-order mark, and otherwise reads UTF-8.
        String text =
                IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get());
        return text.replace("\0", "").replace("\ufffd", "");
    }
}
