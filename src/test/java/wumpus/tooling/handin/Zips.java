package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Makes downloads for tests. */
public final class Zips {
    private Zips() {}

    /** Returns a zip. The arguments are each entry's path and then its text or its bytes. */
    public static byte[] of(Object... entries) throws IOException {
        return in(UTF_8, entries);
    }

    static byte[] in(Charset names, Object... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < entries.length; i += 2) {
                ZipEntry entry = new ZipEntry((String) entries[i]);
                entry.setComment("caf\u00e9");
                entry.setTimeLocal(LocalDateTime.of(2026, 12, 1, 12, 0));
                zip.putNextEntry(entry);
                zip.write(bytesOf(entries[i + 1]));
            }
        }
        return bytes.toByteArray();
    }

    /** Returns the same entries as a .tar.gz file. */
    public static byte[] tarball(Object... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            for (int i = 0; i < entries.length; i += 2) {
                TarArchiveEntry entry = new TarArchiveEntry((String) entries[i]);
                entry.setSize(bytesOf(entries[i + 1]).length);
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(bytesOf(entries[i + 1]));
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    /** Writes the same entries as files in a folder. */
    public static Path unpacked(Path folder, Object... entries) throws IOException {
        for (int i = 0; i < entries.length; i += 2) {
            Path file = folder.resolve((String) entries[i]);
            Files.createDirectories(file.getParent());
            Files.write(file, bytesOf(entries[i + 1]));
        }
        return folder;
    }

    private static byte[] bytesOf(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }

    /** Returns a zip of one file that is not compressed again, as zip -r makes. */
    public static byte[] stored(String name, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            CRC32 sum = new CRC32();
            sum.update(content);
            ZipEntry entry = new ZipEntry(name);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(content.length);
            entry.setCrc(sum.getValue());
            zip.putNextEntry(entry);
            zip.write(content);
        }
        return bytes.toByteArray();
    }
}
