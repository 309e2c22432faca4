package wumpus.handin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import wumpus.text.Text;

/** A file or a folder, on a disk or in a zip. */
sealed interface Item {
    String name();

    boolean isFolder();

    /** Lists a folder, in the order of the names. */
    List<Item> children() throws IOException;

    InputStream open() throws IOException;

    /** Tells whether a name is one that systems and tools give to their own files. */
    static boolean isClutter(String name) {
        return name.matches("\\.[^.].*|__MACOSX|__pycache__|venv|CMakeFiles");
    }

    /** Opens a zip. One made on Windows may not say how its names are encoded, and then they are not UTF-8. */
    static ZipFile openZip(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    /** Returns the top of a zip. */
    static Item topOf(ZipFile zip) {
        return new InZip(zip, "", 0, zip.stream().map(ZipEntry::getName).toList());
    }

    /**
     * A file or a folder on a disk.
     *
     * @param boundary the folder that no link may lead out of
     */
    record OnDisk(Path path, Path boundary) implements Item {
        /** More than any class has students, and more than any student may hand in. */
        private static final int MOST_LISTED = 100_000;

        @Override
        public String name() {
            return String.valueOf(path.getFileName());
        }

        @Override
        public boolean isFolder() {
            return Files.isDirectory(path);
        }

        @Override
        public List<Item> children() throws IOException {
            try (Stream<Path> all = Files.list(checked())) {
                return all.limit(MOST_LISTED)
                        .sorted()
                        .<Item>map(child -> new OnDisk(child, boundary))
                        .toList();
            }
        }

        @Override
        public InputStream open() throws IOException {
            if (!Files.isRegularFile(checked())) {
                throw new WorkException(Text.quote(name()) + " is not an ordinary file");
            }
            return Files.newInputStream(path);
        }

        /** Returns this item as the whole of one student's work. */
        Item asBoundary() throws IOException {
            return new OnDisk(
                    path, Objects.requireNonNull(path.getParent()).toRealPath().resolve(path.getFileName()));
        }

        private Path checked() throws IOException {
            if (!Files.exists(path) || !path.toRealPath().startsWith(boundary)) {
                throw new WorkException("the link " + Text.quote(name()) + " leads out of her folder");
            }
            return path;
        }
    }

    /**
     * The entries of a zip whose paths start in the same way.
     *
     * @param rest where the rest of each path starts
     */
    record InZip(ZipFile zip, String name, int rest, List<String> paths) implements Item {
        @Override
        public boolean isFolder() {
            return paths.stream().anyMatch(path -> path.length() >= rest);
        }

        @Override
        public List<Item> children() {
            Map<String, List<String>> byName = new TreeMap<>();
            for (String path : paths) {
                if (path.length() > rest) {
                    byName.computeIfAbsent(path.substring(rest).split("[/\\\\]", 2)[0], name -> new ArrayList<>())
                            .add(path);
                }
            }
            List<Item> children = new ArrayList<>();
            byName.forEach((name, inside) -> children.add(new InZip(zip, name, rest + name.length() + 1, inside)));
            return children;
        }

        @Override
        public InputStream open() throws IOException {
            return zip.getInputStream(zip.getEntry(paths.get(0)));
        }
    }
}
