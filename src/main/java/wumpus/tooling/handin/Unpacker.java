package wumpus.tooling.handin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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

    /** Ends the name of the folder that holds the files of an archive with no source in it. */
    static final String OPENED = "-opened";

    private static final String OTHER_ARCHIVE = "(?is).*\\.(rar|7z|txz|tbz2?|tar[^.]*\\.(xz|bz2|zst))";

    private final List<String> skipped = new ArrayList<>();

    /** A file with two names counts once. */
    private final Set<Item> counted = Collections.newSetFromMap(new IdentityHashMap<>());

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

    /** Fills a new folder with items, each under the given name. Returns the names of what was left out. */
    List<String> copy(Map<String, Item> items, Path folder) throws IOException {
        Files.createDirectories(folder);
        copy(plan(items, folder, 0), 0);
        return skipped;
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
        for (Map.Entry<String, Item> entry :
                CopyNames.restore(items, CopyNames.BROWSER).entrySet()) {
            Item item = entry.getValue();
            if (item.name().matches("\\.\\.|\\w:") || entry.getKey().equals("..")) {
                throw new WorkException("a path in an archive leads out of the work");
            }
            String name = entry.getKey();
            // A small hidden file, such as .env, may be one that the program reads.
            boolean isHiddenData = name.matches("\\.(?!DS_Store|archive|build)\\p{Alnum}+")
                    && !item.isFolder()
                    && item.size() < FileUtils.ONE_MB;
            if ((Item.isToolFile(name) && !isHiddenData) || item.isLink()) {
                skipped.addAll(
                        name.matches("(?s)(\\.|__).*")
                                ? List.of()
                                : List.of(name + (item.isLink() ? " (a link)" : "")));
                continue;
            } else if (item.replacesAnother()) {
                skipped.add(name + " (replaced by a later file of that name)");
            } else if (name.matches(OTHER_ARCHIVE)) {
                skipped.add(name + " (only zip, .tar and .tar.gz archives are opened)");
            }
            // Some systems cannot have these characters in a name.
            Copy copy = new Copy(item, folder.resolve(name.replaceAll("[<>:\"|?*\\\\\\p{Cntrl}]", "_")), depth);
            count(copy);
            plan.add(copy);
            if (item.isFolder()) {
                plan.addAll(plan(childrenOf(item), copy.target(), depth + 1));
            }
        }
        return plan;
    }

    private void count(Copy copy) throws WorkException {
        long size = copy.item().isFolder() || !counted.add(copy.item())
                ? 0
                : Math.max(0, copy.item().size());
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
                // A program may load the newest of several files.
                copy.target().toFile().setLastModified(Math.max(0, copy.item().time()));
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
            if (Project.filesIn(copy.target()).stream()
                    .anyMatch(inside -> Language.of(inside.toString()).isPresent() || inside.endsWith(Build.SCRIPT))) {
                Files.delete(file);
            } else {
                // With no source in it, it may be data that a program opens by itself.
                Files.move(copy.target(), Path.of(copy.target() + OPENED));
                Files.move(file, copy.target());
            }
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

    /** Lists a folder. It skips the parts of a virtual environment of Python, but nothing else beside them. */
    private Map<String, Item> childrenOf(Item folder) throws IOException {
        Map<String, Item> children = new TreeMap<>();
        folder.children().forEach(child -> children.put(child.name(), child));
        if (children.containsKey("pyvenv.cfg")) {
            for (String name : List.copyOf(children.keySet())) {
                if (name.matches("(?i)bin|etc|scripts|lib|lib64|include|share")) {
                    children.remove(name);
                    skipped.add(name + " (part of a virtual environment)");
                }
            }
        }
        return children;
    }
}
