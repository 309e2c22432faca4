package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

/** A zip, a tar file or a .tar.gz, open for reading. Its first bytes tell which, and not its name. */
final class Archive implements Closeable {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");
    private static final int TAR_HEADER = 512;

    /** A file or a folder in an archive, with the names that lead to it. A folder has no content. */
    private record Entry(
            int number,
            List<String> path,
            long size,
            long time,
            boolean isLink,
            @Nullable IOSupplier<InputStream> content) {}

    /** The entries whose paths start with the same {@code depth} names. */
    private record Node(String name, int depth, List<Entry> entries) implements Item {
        @Override
        public boolean isFolder() {
            return entries.stream().anyMatch(entry -> entry.path().size() > depth || entry.content() == null);
        }

        @Override
        public List<Item> children() {
            Map<String, List<Entry>> byName = entries.stream()
                    .filter(entry -> entry.path().size() > depth)
                    .collect(
                            Collectors.groupingBy(entry -> entry.path().get(depth), TreeMap::new, Collectors.toList()));
            List<Item> children = new ArrayList<>();
            byName.forEach((name, inside) -> children.add(new Node(name, depth + 1, inside)));
            return children;
        }

        @Override
        public InputStream open() throws IOException {
            return Objects.requireNonNull(last().content()).get();
        }

        @Override
        public long size() {
            return last().size();
        }

        @Override
        public long time() {
            return last().time();
        }

        @Override
        public boolean isLink() {
            return last().isLink();
        }

        @Override
        public boolean replacesAnother() {
            return !isFolder() && entries.size() > 1;
        }

        /** Of two entries with one path, the last counts. */
        Entry last() {
            return entries.get(entries.size() - 1);
        }
    }

    private final Path file;
    private final Path scratch;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable ZipFile zip;

    /**
     * Lists an archive.
     *
     * @param scratch a folder for the files of a tar file. It is made if it is needed, and deleted at the end.
     * @param mostEntries the limit for the list
     * @param mostBytes the limit for all that a tar file holds, as it must all be read
     */
    Archive(Path file, Path scratch, int mostEntries, long mostBytes) throws IOException {
        this.file = file;
        this.scratch = scratch;
        byte[] start;
        try (InputStream in = unzipped()) {
            start = in.readNBytes(TAR_HEADER);
        }
        if (TarArchiveInputStream.matches(start, start.length)) {
            listTar(mostEntries, mostBytes);
        } else {
            listZip(mostEntries);
        }
    }

    static boolean isNamed(String name) {
        return name.matches("(?is).*\\.(zip|tar|tar(-[\\p{XDigit}-]+)?\\.gz|tgz)");
    }

    Item top() {
        return new Node("", 0, entries);
    }

    /**
     * Gets some files ready to be opened. A tar file can only be read from its start, so they are all copied
     * out in one pass. The other files take no space on the disk, however large they are.
     */
    void prepare(Collection<Item> files) throws IOException {
        if (zip == null) {
            copyOut(files.stream().map(item -> ((Node) item).last().number()).collect(Collectors.toSet()));
        }
    }

    private InputStream openInTar(int number) throws IOException {
        Path copy = scratch.resolve(String.valueOf(number));
        if (!Files.exists(copy)) {
            copyOut(Set.of(number));
        }
        return Files.newInputStream(copy);
    }

    private void copyOut(Set<Integer> wanted) throws IOException {
        Files.createDirectories(scratch);
        try (TarArchiveInputStream tar = new TarArchiveInputStream(unzipped(), UTF_8.name())) {
            for (int number = 0; tar.getNextEntry() != null; number++) {
                if (wanted.contains(number)) {
                    Files.copy(tar, scratch.resolve(String.valueOf(number)), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
        Workspace.delete(scratch);
    }

    private void listTar(int mostEntries, long mostBytes) throws IOException {
        try (InputStream in = BoundedInputStream.builder()
                        .setInputStream(unzipped())
                        .setMaxCount(mostBytes)
                        .get();
                TarArchiveInputStream tar = new TarArchiveInputStream(in, UTF_8.name())) {
            int number = 0;
            long bytes = 0;
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry(), number++) {
                bytes += entry.getRealSize();
                if (bytes > mostBytes) {
                    throw Unpacker.tooMuchInArchives();
                }
                int place = number;
                add(
                        new Entry(
                                place,
                                names(entry.getName()),
                                entry.getRealSize(),
                                entry.getLastModifiedTime().toMillis(),
                                entry.isSymbolicLink() || entry.isLink(),
                                entry.isDirectory() ? null : () -> openInTar(place)),
                        mostEntries);
            }
            // The checksum of a .tar.gz is at its very end.
            IOUtils.consume(in);
        }
    }

    private void listZip(int mostEntries) throws IOException {
        ZipFile opened = ZipFile.builder().setPath(file).get();
        zip = opened;
        for (ZipArchiveEntry entry : Collections.list(opened.getEntries())) {
            // What is not UTF-8 comes as ?, so two students' names could become one. The zip format's own code page
            // loses no letter.
            String path = entry.getName().contains("?") && new String(entry.getRawName(), UTF_8).contains("\ufffd")
                    ? new String(entry.getRawName(), Charset.forName("IBM437"))
                    : entry.getName();
            IOSupplier<InputStream> content = () -> ChecksumInputStream.builder()
                    .setInputStream(opened.getInputStream(entry))
                    .setChecksum(new CRC32())
                    .setExpectedChecksumValue(entry.getCrc())
                    .get();
            add(
                    new Entry(
                            0,
                            names(path),
                            entry.getSize(),
                            entry.getTime(),
                            entry.isUnixSymlink(),
                            path.matches("(?s).*[/\\\\]") ? null : content),
                    mostEntries);
        }
    }

    private void add(Entry entry, int mostEntries) throws WorkException {
        if (entries.size() == mostEntries) {
            close();
            throw new WorkException("an archive has more than " + mostEntries + " entries");
        }
        entries.add(entry);
    }

    /** Opens the file, and undoes gzip if it was used. */
    private InputStream unzipped() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(2);
            InputStream whole = new BufferedInputStream(Files.newInputStream(file));
            return GzipCompressorInputStream.matches(start, start.length) ? new GZIPInputStream(whole) : whole;
        }
    }

    private static List<String> names(String path) {
        // A path from the root of a disk leads out of the work, as one with .. does.
        String relative = path.matches("(?s)[/\\\\].+") ? ".." + path : path;
        return SEPARATOR
                .splitAsStream(relative)
                .filter(name -> !name.matches("\\.?"))
                .toList();
    }
}
