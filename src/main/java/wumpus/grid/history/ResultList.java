package wumpus.grid.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import wumpus.grid.store.LockedFile;
import wumpus.text.TextFile;

/**
 * The file in a state folder that logs the results in order. Lines are only appended, so a wrong clock cannot change
 * that order. It also avoids replaying thousands of records. See docs/records.md.
 */
final class ResultList {
    static final String NAME = "results.txt";

    /** A line that starts with this word and the name of a record belongs after that record, and not at the end. */
    private static final String AFTER = "after";

    private static final String NO_RECORD = "-";

    private final Path path;
    private final List<ListEntry> entries = new ArrayList<>();

    /** The entry with which each record was first listed. */
    private final Map<String, ListEntry> first = new HashMap<>();

    /** The listed records, sorted by start time. It is filled only when it is needed, to keep start-up fast. */
    private final NavigableSet<String> byTime = new TreeSet<>(RecordName::compare);

    private final Map<String, Long> sizes = new HashMap<>();
    private final StringBuilder unreadable = new StringBuilder();
    private final StringBuilder unwritten = new StringBuilder();

    /** The file's text, if it is not plain UTF-8. Such a file must be converted before lines can be appended. */
    private Optional<String> toConvert = Optional.empty();

    /** Reads the list in a folder. Missing or damaged lines are rebuilt later from the records. */
    ResultList(Path folder) {
        path = folder.resolve(NAME);
        try {
            byte[] bytes = Files.readAllBytes(path);
            String text = TextFile.read(bytes);
            if (!Arrays.equals(bytes, text.getBytes(UTF_8))) {
                toConvert = Optional.of(text);
            }
            // Quotes, tabs and a byte-order mark within the text can only come from an editor.
            String plain = text.replace("\ufeff", "")
                    .replace("\"", "")
                    .replace("'", "")
                    .replace('\t', ' ');
            for (String line : plain.lines().toList()) {
                String[] words = line.substring(0, line.indexOf(ListEntry.END) + 1)
                        .strip()
                        .split(" ", -1);
                boolean placed = words.length > 2 && words[0].equals(AFTER);
                Optional<ListEntry> entry =
                        ListEntry.parse(placed ? Arrays.copyOfRange(words, 2, words.length) : words);
                if (entry.isPresent()) {
                    insert(placed ? placeAfter(words[1]) : entries.size(), entry.get());
                } else {
                    unreadable.append(line);
                }
            }
        } catch (IOException missing) {
            // The list starts empty.
        }
    }

    /** Returns every result, oldest first. A game has one for each time that it was listed. */
    List<PuzzleResult> results() {
        List<PuzzleResult> results = new ArrayList<>();
        for (ListEntry entry : entries) {
            results.addAll(entry.results());
        }
        return results;
    }

    /** Returns the latest entry of each record. The record that changed last comes last. */
    Collection<ListEntry> latest() {
        Map<String, ListEntry> latest = new LinkedHashMap<>();
        for (ListEntry entry : entries) {
            if (has(entry.file(), entry.bytes())) {
                latest.remove(entry.file());
                latest.put(entry.file(), entry);
            }
        }
        return latest.values();
    }

    /** Tells whether a record of this name and size is listed. */
    boolean has(String file, long bytes) {
        return sizes.getOrDefault(file, -1L) == bytes;
    }

    /** Adds what has just happened. */
    void append(ListEntry entry) {
        insert(entries.size(), entry);
        unwritten.append(entry.line());
    }

    /** Adds a changed record. If it is not listed yet, or its line is damaged, it is inserted by its start time. */
    void addFound(ListEntry entry) {
        if (byTime.isEmpty()) {
            first.keySet().stream().filter(RecordName::isOurs).forEach(byTime::add);
        }
        String before = Objects.requireNonNullElse(byTime.floor(entry.file()), NO_RECORD);
        byTime.add(entry.file());
        boolean isListedCorrectly = first.containsKey(entry.file()) && unreadable.indexOf(entry.file()) < 0;
        int place = isListedCorrectly ? entries.size() : placeAfter(before);
        unwritten
                .append(place == entries.size() ? "" : AFTER + " " + before + " ")
                .append(entry.line());
        insert(place, entry);
    }

    void save() {
        try {
            if (toConvert.isPresent()) {
                LockedFile.save(path, toConvert.get());
            }
            if (!unwritten.isEmpty()) {
                // The newline ends any line that was cut short.
                Files.writeString(path, "\n" + unwritten, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        } catch (IOException diskIsFull) {
            // The records still hold these games, so they will be added next time.
        }
    }

    /** Returns the index of the first entry of the game that was started next after a record. */
    private int placeAfter(String record) {
        int place = entries.size();
        for (int i = place - 1; i >= 0; i--) {
            String file = entries.get(i).file();
            if (Objects.equals(entries.get(i), first.get(file))) {
                if (file.equals(record)) {
                    break;
                }
                place = i;
            }
        }
        return place;
    }

    private void insert(int place, ListEntry entry) {
        entries.add(place, entry);
        first.putIfAbsent(entry.file(), entry);
        sizes.put(entry.file(), entry.bytes());
    }
}
