package wumpus.handin;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import wumpus.text.Text;

/**
 * Copies one student's work into a folder, and opens her zips. It makes only ordinary files, and none outside that
 * folder.
 */
final class Unpacker {
    private static final int MOST_MEGABYTES = 50;
    static final int MOST_FILES = 2_000;
    private static final int DEEPEST_FOLDER = 20;
    private static final int DEEPEST_ZIP = 3;

    /** A browser or a file manager adds this to the name of a second copy. */
    private static final Pattern COPY_NUMBER = Pattern.compile(" ?\\(\\d+\\)(?=(\\.\\w+)?$)");

    private long bytesLeft = MOST_MEGABYTES * 1024L * 1024;
    private int files;

    /** Fills a new folder with items, each under the given name. */
    void copy(Map<String, Item> items, Path folder) throws IOException {
        copy(items, folder, 0, 0);
    }

    private void copy(Map<String, Item> items, Path folder, int depth, int zips) throws IOException {
        if (depth > DEEPEST_FOLDER) {
            throw new WorkException("her folders are nested more than " + DEEPEST_FOLDER + " deep");
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, Item> entry : items.entrySet()) {
            Item item = entry.getValue();
            if (item.name().matches("|\\.\\.|\\w:") || entry.getKey().equals("..")) {
                throw new WorkException("a path in a zip leads out of her folder");
            }
            if (Item.isClutter(entry.getKey())) {
                continue;
            }
            if (++files > MOST_FILES) {
                throw new WorkException("her work has more than " + MOST_FILES + " files and folders");
            }
            Path target = folder.resolve(ownName(entry.getKey(), items.keySet()));
            if (item.isFolder()) {
                copy(childrenOf(item), target, depth + 1, zips);
            } else if (entry.getKey().toLowerCase(Locale.ROOT).endsWith(".zip")) {
                unzip(item, target, depth, zips + 1);
            } else {
                write(item, target);
            }
        }
    }

    /** Opens a zip into a folder of the same name. */
    private void unzip(Item item, Path target, int depth, int zips) throws IOException {
        if (zips > DEEPEST_ZIP) {
            throw new WorkException("her zips are nested more than " + DEEPEST_ZIP + " deep");
        }
        Path copy = target.resolveSibling(".zip" + files);
        write(item, copy);
        try (ZipFile zip = Item.openZip(copy)) {
            // Clutter is not copied, but listing it takes memory too.
            if (zip.size() > 25 * MOST_FILES) {
                throw new WorkException("her work has more than " + MOST_FILES + " files and folders");
            }
            copy(childrenOf(Item.topOf(zip)), target, depth + 1, zips);
        } catch (ZipException | EOFException broken) {
            throw new WorkException("the zip " + Text.quote(String.valueOf(target.getFileName()))
                    + " cannot be opened: " + Text.cause(broken));
        } finally {
            Files.delete(copy);
        }
    }

    private void write(Item item, Path target) throws IOException {
        try (InputStream in = item.open();
                OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            bytesLeft -= IOUtils.copyLarge(in, out, 0, bytesLeft + 1);
        } catch (FileAlreadyExistsException taken) {
            throw new WorkException(
                    "two of her files have the name " + Text.quote(String.valueOf(target.getFileName())));
        }
        if (bytesLeft < 0) {
            throw new WorkException("her work is over " + MOST_MEGABYTES + " MB when unpacked");
        }
    }

    private static Map<String, Item> childrenOf(Item folder) throws IOException {
        Map<String, Item> children = new TreeMap<>();
        folder.children().forEach(child -> children.put(child.name(), child));
        return children;
    }

    /**
     * Drops the number of a copy, unless another copy is there too. Replaces what some systems cannot have in a name.
     */
    private static String ownName(String name, Set<String> all) {
        String plain = COPY_NUMBER.matcher(name).replaceFirst("");
        boolean alone = plain.equals(name)
                || (!plain.matches("|\\..*")
                        && all.stream()
                                        .filter(other -> COPY_NUMBER
                                                .matcher(other)
                                                .replaceFirst("")
                                                .equals(plain))
                                        .count()
                                == 1);
        return (alone ? plain : name).replaceAll("[<>:\"|?*\\\\\\p{Cntrl}]", "_");
    }
}
