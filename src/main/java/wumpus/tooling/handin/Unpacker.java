package wumpus.tooling.handin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
 * Copies one submission into a folder, and opens its archives. It makes only ordinary files, and none outside that
 * folder.
 */
final class Unpacker {
    private static final int MOST_MEGABYTES = 50;
    /** Archives have a limit of their own, as they may hold much that is skipped. */
    private static final int MOST_ARCHIVE_MEGABYTES = 250;

    static final int MOST_FILES = 2_000;
    /** Even the skipped entries of an archive take memory to list. */
    private static final int MOST_ENTRIES = 25 * MOST_FILES;

    static final int DEEPEST_FOLDER = 20;
    private static final int DEEPEST_ARCHIVE = 3;

    private final List<String> skipped = new ArrayList<>();

    /** A file with two names counts once. */
    private final Set<Item> counted = Collections.newSetFromMap(new IdentityHashMap<>());

    private long bytesLeft = MOST_MEGABYTES * FileUtils.ONE_MB;
    private long archiveBytesLeft = MOST_ARCHIVE_MEGABYTES * FileUtils.ONE_MB;
    private int files;

    /** Returns the size of the largest file with a name that a submission can hold. */
    static long mostBytesFor(String name) {
        return (Archive.isNamed(name) ? MOST_ARCHIVE_MEGABYTES : MOST_MEGABYTES) * FileUtils.ONE_MB;
    }

    static SubmissionException tooMuchInArchives() {
        return new SubmissionException("the submission has over " + MOST_ARCHIVE_MEGABYTES + " MB of archives");
    }

    /** Fills a new folder with items, each under the given name. Returns the names of what was left out. */
    List<String> copy(Map<String, Item> items, Path folder) throws IOException {
        copy(items, folder, 0, 0);
        return skipped;
    }

    /** {@code depth} counts the folders above the items, and {@code archives} the archives among those. */
    private void copy(Map<String, Item> items, Path folder, int depth, int archives) throws IOException {
        if (depth > DEEPEST_FOLDER) {
            throw new SubmissionException("the folders are nested more than " + DEEPEST_FOLDER + " deep");
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, Item> entry :
                CopyNames.restore(items, CopyNames.BROWSER).entrySet()) {
            String name = entry.getKey();
            Item item = entry.getValue();
            if (item.name().matches("\\.\\.|\\w:") || name.equals("..")) {
                throw new SubmissionException("a path in an archive leads out of the submission");
            }
            // A small hidden file, such as .env, may be one that the program reads.
            boolean isHiddenData = name.matches("\\.(?!DS_Store|archive|build)\\p{Alnum}+")
                    && !item.isFolder()
                    && item.size() < FileUtils.ONE_MB;
            if ((Item.isToolFile(name) && !isHiddenData) || item.isLink()) {
                skipped.add(name + (item.isLink() ? " (a link)" : ""));
                continue;
            }
            count(item, Archive.isNamed(name));
            // Some systems cannot have these characters in a name.
            Path target = folder.resolve(name.replaceAll("[<>:\"|?*\\\\\\p{Cntrl}]", "_"));
            if (item.isFolder()) {
                copy(childrenOf(item), target, depth + 1, archives);
            } else if (Archive.isNamed(name)) {
                unpack(item, target, depth + 1, archives + 1);
            } else {
                write(item, target);
                // Course systems and zips from Windows lose the execute permission, so every file gets it.
                target.toFile().setExecutable(true);
            }
        }
    }

    private void count(Item item, boolean isArchive) throws SubmissionException {
        long size = item.isFolder() || !counted.add(item) ? 0 : Math.max(0, item.size());
        archiveBytesLeft -= isArchive ? size : 0;
        bytesLeft -= isArchive ? 0 : size;
        if (++files > MOST_FILES) {
            throw new SubmissionException("the submission has more than " + MOST_FILES + " files and folders");
        } else if (archiveBytesLeft < 0) {
            throw tooMuchInArchives();
        } else if (bytesLeft < 0) {
            throw new SubmissionException("the submission is over " + MOST_MEGABYTES + " MB when unpacked");
        }
    }

    /** Opens an archive into a folder of the same name. */
    private void unpack(Item item, Path target, int depth, int archives) throws IOException {
        if (archives > DEEPEST_ARCHIVE) {
            throw new SubmissionException("the archives are nested more than " + DEEPEST_ARCHIVE + " deep");
        }
        String name = String.valueOf(target.getFileName());
        Path file = target.resolveSibling(".archive" + archives);
        try {
            write(item, file);
            try (Archive archive = new Archive(file, Path.of(file + "-files"), MOST_ENTRIES, mostBytesFor(name))) {
                copy(childrenOf(archive.top()), target, depth, archives);
            }
            if (Project.filesIn(target).stream()
                    .anyMatch(inside -> Language.of(inside.toString()).isPresent() || inside.endsWith(Build.SCRIPT))) {
                Files.delete(file);
            } else {
                // With no source in it, it may be data that a program opens by itself.
                Files.move(target, Path.of(target + "-opened"));
                Files.move(file, target);
            }
        } catch (SubmissionException | InvalidPathException explained) {
            throw explained;
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError broken) {
            // A damaged archive can make the library fail in any of these ways.
            throw new SubmissionException("the " + (name.matches("(?is).*zip") ? "zip " : "archive ") + Text.quote(name)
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
                throw new SubmissionException(Text.quote(item.name()) + " is larger than it claims to be");
            }
        }
    }

    /** Lists a folder. It skips the parts of a virtual environment of Python, but nothing else beside them. */
    private Map<String, Item> childrenOf(Item folder) throws IOException {
        Map<String, Item> children = new TreeMap<>();
        folder.children().forEach(child -> children.put(child.name(), child));
        if (children.containsKey("pyvenv.cfg")) {
            children.keySet().removeIf(name -> name.matches("(?i)bin|etc|scripts|lib|lib64|include|share"));
            skipped.add("the virtual environment in " + Text.quote(folder.name()));
        }
        return children;
    }
}
