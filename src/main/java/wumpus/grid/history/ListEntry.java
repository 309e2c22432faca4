package wumpus.grid.history;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import wumpus.grid.player.Help;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.SavedGame;

/**
 * One line of the {@link ResultList}: the state of a record at some moment. See docs/records.md.
 *
 * @param bytes its size, which shows whether it has changed since
 * @param finished whether its last game is over
 * @param results one for each puzzle in it
 */
record ListEntry(String file, long bytes, boolean finished, List<PuzzleResult> results) {
    /** Every line ends with this, so an incomplete line is never misread. */
    static final String END = ";";

    private static final String NONE = "-";
    private static final int WORDS_OF_A_RECORD = 3;
    private static final int WORDS_OF_A_RESULT = 9;

    static ListEntry of(Path record, long bytes, List<SavedGame> games) {
        return new ListEntry(
                String.valueOf(record.getFileName()),
                bytes,
                !games.isEmpty() && games.get(games.size() - 1).journal().isOver(),
                PuzzleResult.allIn(record, games));
    }

    /** Parses the words of a line, or returns nothing if it is incomplete or damaged. */
    static Optional<ListEntry> parse(String[] words) {
        if (words.length % WORDS_OF_A_RESULT != WORDS_OF_A_RECORD + 1 || !words[words.length - 1].equals(END)) {
            return Optional.empty();
        }
        try {
            List<PuzzleResult> results = new ArrayList<>();
            for (int first = WORDS_OF_A_RECORD; first < words.length - 1; first += WORDS_OF_A_RESULT) {
                results.add(result(words, first));
            }
            return Optional.of(
                    new ListEntry(words[0], Long.parseLong(words[1]), Boolean.parseBoolean(words[2]), results));
        } catch (IllegalArgumentException | DateTimeException damaged) {
            return Optional.empty();
        }
    }

    Optional<PuzzleResult> lastResult() {
        return results.isEmpty() ? Optional.empty() : Optional.of(results.get(results.size() - 1));
    }

    String line() {
        List<Object> words = new ArrayList<>(List.of(file, bytes, finished));
        for (PuzzleResult result : results) {
            words.addAll(List.of(
                    result.number(),
                    result.state(),
                    result.puzzle().level(),
                    result.puzzle()
                            .day()
                            .map(day -> day.toString().replace("-", ""))
                            .orElse(NONE),
                    result.cave(),
                    result.attempt(),
                    result.risks(),
                    result.help().isEmpty()
                            ? NONE
                            : result.help().stream().map(Help::name).collect(Collectors.joining(",")),
                    result.seconds().isEmpty() ? NONE : result.seconds().getAsInt()));
        }
        return words.stream().map(String::valueOf).collect(Collectors.joining(" ", "", " " + END + "\n"));
    }

    private static PuzzleResult result(String[] words, int first) {
        String day = words[first + 3];
        String seconds = words[first + 8];
        return new PuzzleResult(
                words[0],
                Integer.parseInt(words[first]),
                PuzzleResult.State.valueOf(words[first + 1]),
                new Puzzle(
                        Level.valueOf(words[first + 2]),
                        day.equals(NONE) ? Optional.empty() : Optional.of(RecordName.dateOf(day))),
                words[first + 4],
                Integer.parseInt(words[first + 5]),
                Integer.parseInt(words[first + 6]),
                help(words[first + 7]),
                seconds.equals(NONE) ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(seconds)));
    }

    private static Set<Help> help(String word) {
        Set<Help> help = EnumSet.noneOf(Help.class);
        if (!word.equals(NONE)) {
            for (String kind : word.split(",", -1)) {
                help.add(Help.valueOf(kind));
            }
        }
        return help;
    }
}
