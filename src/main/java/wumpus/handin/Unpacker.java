package wumpus.handin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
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
    /** What is skipped in an archive still takes memory to list. */
    private static final int MOST_ENTRIES = 25 * MOST_FILES;

    private static final int DEEPEST_FOLDER = 20;
    private static final int DEEPEST_ARCHIVE = 3;

    /** A browser or a file manager adds this to the name of a second copy. */
    private static final Pattern COPY_NUMBER = Pattern.compile(" ?\\(\\d+\\)(?=(\\.\\w+)*$)");

    private long bytesLeft = MOST_MEGABYTES * FileUtils.ONE_MB;
    private long archiveBytesLeft = MOST_ARCHIVE_MEGABYTES * FileUtils.ONE_MB;
    private int files;

    /** A file or a folder to make. {@code depth} counts the folders above it. */
    private record Copy(Item item, Path target, int depth) {
        boolean isArchive() {
            return Archive.isNamed(String.valueOf(target.getFileName()));
        }
    }

    /** Lists the files that unpacking would read, or throws if the work is past a limit. It reads none of them. */
    static List<Item> filesOf(Map<String, Item> items) throws IOException {
        return filesOf(new Unpacker().plan(items, Path.of(""), 0));
    }

    static WorkException tooMuchInArchives() {
        return new WorkException("the work has over " + MOST_ARCHIVE_MEGABYTES + " MB of archives");
    }

    /** Fills a new folder with items, each under the given name. */
    void copy(Map<String, Item> items, Path folder) throws IOException {
        Files.createDirectories(folder);
        copy(plan(items, folder, 0), 0);
    }

    private static List<Item> filesOf(List<Copy> plan) {
        return plan.stream().map(Copy::item).filter(item -> !item.isFolder()).toList();
    }

    /** Decides where each item goes, and checks the limits. */
    private List<Copy> plan(Map<String, Item> items, Path folder, int depth) throws IOException {
        if (depth > DEEPEST_FOLDER) {
            throw new WorkException("the folders are nested more than " + DEEPEST_FOLDER + " deep");
        }
        List<Copy> plan = new ArrayList<>();
        for (Map.Entry<String, Item> entry : items.entrySet()) {
            Item item = entry.getValue();
            if (item.name().matches("\\.\\.|\\w:") || entry.getKey().equals("..")) {
                throw new WorkException("a path in an archive leads out of the work");
            }
            if (Item.isToolFile(entry.getKey())) {
                continue;
            }
            Copy copy = new Copy(item, folder.resolve(ownName(entry.getKey(), items.keySet())), depth);
            count(copy);
            plan.add(copy);
            if (item.isFolder()) {
                plan.addAll(plan(childrenOf(item), copy.target(), depth + 1));
            }
        }
        return plan;
    }

    private void count(Copy copy) throws WorkException {
        long size = copy.item().isFolder() ? 0 : Math.max(0, copy.item().size());
        archiveBytesLeft -= copy.isArchive() ? size : 0;
        bytesLeft -= copy.isArchive() ? 0 : size;
        if (++files > MOST_FILES) {
            throw new WorkException("the work has more than " + MOST_FILES + " files and folders");
        } else if (archiveBytesLeft < 0) {
            throw tooMuchInArchives();
        } else if (bytesLeft < 0) {
            throw new WorkException("the work is over " + MOST_MEGABYTES + " MB when unpacked");
        }
    }

    private void copy(List<Copy> plan, int archives) throws IOException {
        for (Copy copy : plan) {
            if (copy.item().isFolder()) {
                Files.createDirectories(copy.target());
            } else if (copy.isArchive()) {
                unpack(copy, archives + 1);
            } else {
                write(copy.item(), copy.target());
                // Course systems and zips from Windows lose the right to run a script, so every file gets it.
                copy.target().toFile().setExecutable(true);
            }
        }
    }

    /** Opens an archive into a folder of the same name. */
    private void unpack(Copy copy, int archives) throws IOException {
        if (archives > DEEPEST_ARCHIVE) {
            throw new WorkException("the archives are nested more than " + DEEPEST_ARCHIVE + " deep");
        }
        String name = String.valueOf(copy.target().getFileName());
        Path file = copy.target().resolveSibling(".archive" + archives);
        try {
            write(copy.item(), file);
            try (Archive archive = new Archive(
                    file, Path.of(file + "-files"), MOST_ENTRIES, MOST_ARCHIVE_MEGABYTES * FileUtils.ONE_MB)) {
                List<Copy> plan =
                        plan(childrenOf(archive.top()), Files.createDirectories(copy.target()), copy.depth() + 1);
                archive.prepare(filesOf(plan));
                copy(plan, archives);
            }
            Files.delete(file);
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

    private static void write(Item item, Path target) throws IOException {
        try (InputStream in = item.open();
                OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            if (IOUtils.copyLarge(in, out, 0, Math.max(0, item.size()) + 1) > item.size()) {
                throw new WorkException(Text.quote(item.name()) + " is larger than it claims to be");
            }
        } catch (FileAlreadyExistsException taken) {
            throw new WorkException("two files have the name " + Text.quote(String.valueOf(target.getFileName())));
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
