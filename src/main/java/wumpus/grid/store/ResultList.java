package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The file in a state folder that says what happened in which order. Lines are only ever added to it, so neither a
 * clock nor a copy of the folder can change that order. It also saves replaying thousands of records.
 */
final class ResultList {
    private static final String NAME = "results.txt";

    private final Path path;
    private final List<PuzzleResult> results = new ArrayList<>();

    /** The latest entry of each record, in the order in which they were added. */
    private final Map<String, ListEntry> latest = new LinkedHashMap<>();

    /** Reads the list in a folder. What is missing or damaged is left out, to be made again from the records. */
    ResultList(Path folder) {
        path = folder.resolve(NAME);
        try {
            for (String line : new String(Files.readAllBytes(path), UTF_8).split("\n", -1)) {
                Optional<ListEntry> entry = ListEntry.parse(line);
                if (entry.isPresent()) {
                    remember(entry.get());
                }
            }
        } catch (IOException missing) {
            // The list starts empty.
        }
    }

    /** Returns every result that was ever added, oldest first. A game has one for each time that it was listed. */
    List<PuzzleResult> results() {
        return results;
    }

    /** Returns the latest entry of each record. The record that changed last comes last. */
    Collection<ListEntry> entries() {
        return latest.values();
    }

    /** Tells whether a record of this name and size is listed. */
    boolean has(String file, long bytes) {
        ListEntry entry = latest.get(file);
        return entry != null && entry.bytes() == bytes;
    }

    void add(List<ListEntry> entries) {
        if (entries.isEmpty()) {
            return;
        }
        // The newline ends any line that was cut short.
        StringBuilder text = new StringBuilder("\n");
        for (ListEntry entry : entries) {
            remember(entry);
            text.append(entry.line());
        }
        try {
            Files.writeString(path, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException diskIsFull) {
            // The records still hold these games, so they will be added next time.
        }
    }

    private void remember(ListEntry entry) {
        latest.remove(entry.file());
        latest.put(entry.file(), entry);
        results.addAll(entry.results());
    }
}
