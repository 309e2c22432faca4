package wumpus.tooling.handin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import wumpus.text.Text;

/** A file or a folder, on a disk or in an {@link Archive}. */
interface Item {
    String name();

    boolean isFolder();

    /** Lists a folder, in the order of the names. */
    List<Item> children() throws IOException;

    InputStream open() throws IOException;

    /** Returns the size of a file. An archive may give a false one. */
    long size();

    /** Tells whether it is a link in an archive. Such a link is never unpacked. */
    default boolean isLink() {
        return false;
    }

    /** Tells whether a name is one that systems and tools give to their own files. */
    static boolean isToolFile(String name) {
        // Moodle writes ". Name" for a person who has only one name.
        return name.matches("\\.[^. ].*|__MACOSX|__pycache__|venv|CMakeFiles");
    }

    /**
     * A file or a folder on a disk.
     *
     * @param boundary the folder that no link may lead out of
     */
    record OnDisk(Path path, Path boundary) implements Item {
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
                return all.sorted()
                        .<Item>map(child -> new OnDisk(child, boundary))
                        .toList();
            }
        }

        @Override
        public InputStream open() throws IOException {
            if (!Files.isRegularFile(checked())) {
                throw new SubmissionException(Text.quote(name()) + " is not an ordinary file");
            }
            return Files.newInputStream(path);
        }

        @Override
        public long size() {
            return path.toFile().length();
        }

        /** Returns this item as the whole of one submission. */
        Item asBoundary() throws IOException {
            return new OnDisk(
                    path, Objects.requireNonNull(path.getParent()).toRealPath().resolve(path.getFileName()));
        }

        private Path checked() throws IOException {
            if (!Files.exists(path) || !path.toRealPath().startsWith(boundary)) {
                throw new SubmissionException("the link " + Text.quote(name()) + " leads out of the submission");
            }
            return path;
        }
    }
}
