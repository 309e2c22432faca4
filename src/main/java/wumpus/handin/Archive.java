package wumpus.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;

/** A zip or a tar file, open for reading. */
record Archive(Item top, int entries, Closeable file) implements Closeable {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

    /** A file or a folder in an archive, with the names that lead to it. A folder has no content. */
    private record Entry(List<String> path, @Nullable IOSupplier<InputStream> content) {
        static Entry at(String path, @Nullable IOSupplier<InputStream> content) {
            // A path from the root of a disk leads out of the work, as one with .. does.
            String relative = path.matches("(?s)[/\\\\].+") ? ".." + path : path;
            return new Entry(
                    SEPARATOR
                            .splitAsStream(relative)
                            .filter(name -> !name.matches("\\.?"))
                            .toList(),
                    content);
        }
    }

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
            return Objects.requireNonNull(entries.get(entries.size() - 1).content())
                    .get();
        }
    }

    static boolean isNamed(String name) {
        return name.matches("(?is).*\\.(zip|tar)") || isGzipped(name);
    }

    /** Tells whether a name is that of a tar file which must be {@link #gunzip unzipped} before it is opened. */
    static boolean isGzipped(String name) {
        return name.matches("(?is).*\\.(tar\\.gz|tgz)");
    }

    static InputStream gunzip(InputStream in) throws IOException {
        return GzipCompressorInputStream.builder()
                .setInputStream(in)
                .setDecompressConcatenated(true)
                .get();
    }

    /** Opens a file as the kind of archive that a name gives, or else as a zip. */
    static Archive open(Path file, String name) throws IOException {
        List<Entry> entries = new ArrayList<>();
        if (isGzipped(name) || name.matches("(?is).*\\.tar")) {
            TarFile tar = new TarFile(file, UTF_8.name());
            for (TarArchiveEntry entry : tar.getEntries()) {
                if (!entry.isSymbolicLink() && !entry.isLink()) {
                    entries.add(
                            Entry.at(entry.getName(), entry.isDirectory() ? null : () -> tar.getInputStream(entry)));
                }
            }
            return new Archive(new Node("", 0, entries), entries.size(), tar);
        }
        ZipFile zip = ZipFile.builder().setPath(file).get();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            // What is not UTF-8 comes as ?, so two students' names could become one. The zip format's own code page
            // loses no letter.
            String path = entry.getName().contains("?") && new String(entry.getRawName(), UTF_8).contains("\ufffd")
                    ? new String(entry.getRawName(), Charset.forName("IBM437"))
                    : entry.getName();
            entries.add(Entry.at(
                    path,
                    path.matches("(?s).*[/\\\\]")
                            ? null
                            : () -> ChecksumInputStream.builder()
                                    .setInputStream(zip.getInputStream(entry))
                                    .setChecksum(new CRC32())
                                    .setExpectedChecksumValue(entry.getCrc())
                                    .get()));
        }
        return new Archive(new Node("", 0, entries), entries.size(), zip);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
