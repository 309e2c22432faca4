package wumpus.handin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import wumpus.text.Text;

/**
 * Copies one student's work into a folder, and opens its archives. It makes only ordinary files, and none outside that
 * folder.
 */
final class Unpacker {
    private static final int MOST_MEGABYTES = 50;
    /** Archives have a limit of their own, as they may hold much that is skipped. */
    private static final int MOST_ARCHIVE_MEGABYTES = 250;

    static final int MOST_FILES = 2_000;
    /** What is skipped in an archive takes memory to list, so this many entries count as one file. */
    private static final int ENTRIES_FOR_A_FILE = 25;

    private static final int DEEPEST_FOLDER = 20;
    private static final int DEEPEST_ARCHIVE = 3;

    /** A browser or a file manager adds this to the name of a second copy. */
    private static final Pattern COPY_NUMBER = Pattern.compile(" ?\\(\\d+\\)(?=(\\.\\w+)*$)");

    private long bytesLeft = MOST_MEGABYTES * FileUtils.ONE_MB;
    private long archiveBytesLeft = MOST_ARCHIVE_MEGABYTES * FileUtils.ONE_MB;
    private int files;

    /** Fills a new folder with items, each under the given name. */
    void copy(Map<String, Item> items, Path folder) throws IOException {
        copy(items, folder, 0, 0);
    }

    private void copy(Map<String, Item> items, Path folder, int depth, int archives) throws IOException {
        if (depth > DEEPEST_FOLDER) {
            throw new WorkException("the folders are nested more than " + DEEPEST_FOLDER + " deep");
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, Item> entry : items.entrySet()) {
            Item item = entry.getValue();
            if (item.name().matches("\\.\\.|\\w:") || entry.getKey().equals("..")) {
                throw new WorkException("a path in an archive leads out of the work");
            }
            if (Item.isToolFile(entry.getKey())) {
                continue;
            }
            checkCount(++files);
            Path target = folder.resolve(ownName(entry.getKey(), items.keySet()));
            if (item.isFolder()) {
                copy(childrenOf(item), target, depth + 1, archives);
            } else if (Archive.isNamed(String.valueOf(target.getFileName()))) {
                unpack(item, target, depth, archives + 1);
            } else {
                try (InputStream in = item.open()) {
                    bytesLeft -=
                            write(in, target, bytesLeft, "the work is over " + MOST_MEGABYTES + " MB when unpacked");
                }
            }
        }
    }

    /** Opens an archive into a folder of the same name. */
    private void unpack(Item item, Path target, int depth, int archives) throws IOException {
        if (archives > DEEPEST_ARCHIVE) {
            throw new WorkException("the archives are nested more than " + DEEPEST_ARCHIVE + " deep");
        }
        String name = String.valueOf(target.getFileName());
        Path copy = target.resolveSibling(".archive" + files);
        try (InputStream in = item.open()) {
            archiveBytesLeft -= write(
                    Archive.isGzipped(name) ? Archive.gunzip(in) : in,
                    copy,
                    archiveBytesLeft,
                    "the work has over " + MOST_ARCHIVE_MEGABYTES + " MB of archives");
            try (Archive archive = Archive.open(copy, name)) {

                checkCount(archive.entries() / ENTRIES_FOR_A_FILE);
                copy(childrenOf(archive.top()), target, depth + 1, archives);
            }
            Files.delete(copy);
        } catch (WorkException | InvalidPathException explained) {
            throw explained;
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError broken) {
            // A damaged archive can make the library fail in any of these ways.
            throw new WorkException("the " + (name.matches("(?is).*zip") ? "zip " : "archive ") + Text.quote(name)
                    + " cannot be opened: "
                    + (broken instanceof IOException known
                            ? Text.cause(known).replaceFirst("\\.$", "")
                            : "it is damaged, or packed in a rare way"));
        }
    }

    /** Returns the number of bytes written. */
    private static long write(InputStream in, Path target, long most, String ifOver) throws IOException {
        try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            long written = IOUtils.copyLarge(in, out, 0, most + 1);
            if (written > most) {
                throw new WorkException(ifOver);
            }
            return written;
        } catch (FileAlreadyExistsException taken) {
            throw new WorkException("two files have the name " + Text.quote(String.valueOf(target.getFileName())));
        }
    }

    private static void checkCount(int count) throws WorkException {
        if (count > MOST_FILES) {
            throw new WorkException("the work has more than " + MOST_FILES + " files and folders");
        }
    }

    /** Lists a folder. It skips a virtual environment of Python, but not sources that lie in its top folder. */
    private static Map<String, Item> childrenOf(Item folder) throws IOException {
        Map<String, Item> children = new TreeMap<>();
        folder.children().forEach(child -> children.put(child.name(), child));
        if (children.containsKey("pyvenv.cfg")) {
            boolean hasSources = children.keySet().stream()
                    .anyMatch(name -> Language.of(name).isPresent());
            children.keySet().removeIf(name -> !hasSources || name.matches("(?i)bin|scripts|lib|lib64|include|share"));
        }
        return children;
    }

    /**
     * Drops the number of a copy, unless another copy is there too. Replaces what some systems cannot have in a name.
     */
    private static String ownName(String name, Set<String> all) {
        String plain = COPY_NUMBER.matcher(name).replaceFirst("");
        boolean mayBeDropped = !plain.equals(name) && !plain.matches("|\\..*");
        Predicate<String> isAnotherCopy = other -> !other.equals(name)
                && COPY_NUMBER.matcher(other).replaceFirst("").equals(plain);
        return (mayBeDropped && all.stream().noneMatch(isAnotherCopy) ? plain : name)
                .replaceAll("[<>:\"|?*\\\\\\p{Cntrl}]", "_");
    }
}
