package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;
import wumpus.tooling.link.Workspace;

/** A zip, a tar file or a .tar.gz, open for reading. The format is detected from its first bytes, not its name. */
final class Archive implements Closeable {
    private static final int TAR_HEADER = 512;

    /** A file or a folder in an archive. A folder has no content. */
    private record Entry(
            String name,
            Map<String, Entry> inside,
            @Nullable IOSupplier<InputStream> content,
            long size,
            boolean isLink)
            implements Item {
        static Entry folder(String name) {
            return new Entry(name, new TreeMap<>(), null, 0, false);
        }

        @Override
        public boolean isFolder() {
            return content == null || !inside.isEmpty();
        }

        @Override
        public List<Item> children() {
            return List.copyOf(inside.values());
        }

        @Override
        public InputStream open() throws IOException {
            return Objects.requireNonNull(content).get();
        }
    }

    private final Entry top = Entry.folder("");
    private final Path scratch;
    private final int mostEntries;
    private int entries;
    private @Nullable ZipFile zip;

    /**
     * Lists an archive.
     *
     * @param scratch a folder for the files of a tar file. It is made if it is needed, and deleted at the end.
     * @param mostBytes the limit on the total size of a tar file's contents, which must all be read
     */
    Archive(Path file, Path scratch, int mostEntries, long mostBytes) throws IOException {
        this.scratch = scratch;
        this.mostEntries = mostEntries;
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                InputStream in = GzipCompressorInputStream.matches(peek(bytes), 2)
                        ? new BufferedInputStream(new GZIPInputStream(bytes))
                        : bytes) {
            if (TarArchiveInputStream.matches(peek(in), TAR_HEADER)) {
                readTar(in, mostBytes);
            } else {
                listZip(file);
            }
        }
    }

    static boolean isNamed(String name) {
        return name.matches("(?is).*\\.(zip|tar|tar(-[\\p{XDigit}-]+)?\\.gz|tgz)");
    }

    Item top() {
        return top;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
        Workspace.delete(scratch);
    }

    /** A tar file can only be read from its start, so its files are copied out, except any too large to be used. */
    private void readTar(InputStream whole, long mostBytes) throws IOException {
        InputStream in = BoundedInputStream.builder()
                .setInputStream(whole)
                .setMaxCount(mostBytes)
                .get();
        Files.createDirectories(scratch);
        TarArchiveInputStream tar = new TarArchiveInputStream(in, UTF_8.name());
        long bytes = 0;
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            long size = entry.getRealSize();
            bytes += size;
            if (bytes > mostBytes) {
                throw Unpacker.tooMuchInArchives();
            }
            Path copy = scratch.resolve(String.valueOf(entries));
            String path = entry.getName() + (entry.isDirectory() ? "/" : "");
            add(path, size, entry.isSymbolicLink() || entry.isLink(), () -> Files.newInputStream(copy));
            if (size <= Unpacker.mostBytesFor(path)) {
                Files.copy(tar, copy);
            }
        }
        // The checksum of a .tar.gz is at its very end.
        IOUtils.consume(in);
    }

    private void listZip(Path file) throws IOException {
        ZipFile opened = ZipFile.builder().setPath(file).get();
        zip = opened;
        for (ZipArchiveEntry entry : Collections.list(opened.getEntries())) {
            // A byte that is not valid UTF-8 is read as ?, so two students' names could become equal. The zip
            // format's default encoding keeps every byte distinct.
            String path = new String(entry.getRawName(), UTF_8).contains("\ufffd")
                            && entry.getName().contains("?")
                    ? new String(entry.getRawName(), Charset.forName("IBM437"))
                    : entry.getName();
            add(
                    path,
                    entry.getSize(),
                    entry.isUnixSymlink(),
                    () -> ChecksumInputStream.builder()
                            .setInputStream(opened.getInputStream(entry))
                            .setChecksum(new CRC32())
                            .setExpectedChecksumValue(entry.getCrc())
                            .get());
        }
    }

    /** If two entries have the same path, the last is used. */
    private void add(String path, long size, boolean isLink, IOSupplier<InputStream> content) throws IOException {
        if (++entries > mostEntries) {
            close();
            throw new SubmissionException("an archive has more than " + mostEntries + " entries");
        }
        // An absolute path leads out of the submission, like a path with "..".
        String relative = path.matches("(?s)[/\\\\].+") ? ".." + path : path;
        // A path deeper than the limit is refused anyway, so the rest of it is not split.
        String[] names = relative.split("[/\\\\]", 2 * Unpacker.DEEPEST_FOLDER);
        Entry folder = top;
        for (String name : Arrays.copyOf(names, names.length - 1)) {
            folder = name.matches("\\.?") ? folder : folder.inside().computeIfAbsent(name, Entry::folder);
        }
        String name = names[names.length - 1];
        if (!name.matches("\\.?")) {
            folder.inside().put(name, new Entry(name, new TreeMap<>(), content, size, isLink));
        }
    }

    /** Returns the first bytes of a stream, without using them up. */
    private static byte[] peek(InputStream in) throws IOException {
        byte[] start = new byte[TAR_HEADER];
        in.mark(TAR_HEADER);
        in.readNBytes(start, 0, TAR_HEADER);
        in.reset();
        return start;
    }
}
