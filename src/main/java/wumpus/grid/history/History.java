package wumpus.grid.history;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import wumpus.grid.player.Puzzle;

/** The player's puzzles so far. It knows which games were first tries, and counts the streak and the days won. */
public final class History {
    /** The latest result of each game, by its id, in the order in which the games were begun. */
    private final Map<String, PuzzleResult> games = new LinkedHashMap<>();

    /** For each cave, the games that the player has begun in it. */
    private final Map<String, List<PuzzleResult>> played = new HashMap<>();

    private final Set<String> firstTries = new HashSet<>();

    /** For each game that was won or spoiled, the streak just after that. */
    private final Map<String, Integer> streaks = new HashMap<>();

    /** For each first try that was spoiled, the length of the streak that it ended. */
    private final Map<String, Integer> streaksEnded = new HashMap<>();

    private int streak;

    /** Goes through results in the order in which they happened. */
    public History(List<PuzzleResult> results) {
        for (PuzzleResult result : results) {
            PuzzleResult before = games.get(result.id());
            // Once a game is over its result is final, whatever happens to its record.
            if (before == null || !before.isOver()) {
                if (before == null) {
                    begin(result);
                }
                update(before == null ? result : result.withHelpAndRisksOf(before));
                spoilTheFirstTry(result);
            }
        }
    }

    /** Returns a game's result, including the help and the risks taken in other games in the same cave. */
    public PuzzleResult asCounted(PuzzleResult result) {
        return games.getOrDefault(result.id(), result);
    }

    /** Returns the streak that a game has ended, or 0. */
    public int streakEndedBy(PuzzleResult result) {
        return streaksEnded.getOrDefault(result.id(), 0);
    }

    /** Counts the latest first tries that were clean wins. Help or a risk ends the streak at once. */
    public int streak() {
        return streak;
    }

    /** Returns the streak just after a finished game was won or spoiled. */
    public int streakAfter(PuzzleResult result) {
        return streaks.getOrDefault(result.id(), streak);
    }

    Collection<PuzzleResult> games() {
        return games.values();
    }

    public boolean isFirstTry(PuzzleResult result) {
        return firstTries.contains(result.id());
    }

    /** Returns the first try at this game's puzzle, if that try is unfinished. */
    public Optional<PuzzleResult> openFirstTry(PuzzleResult game) {
        return sameAs(game).stream()
                .filter(this::isFirstTry)
                .map(this::asCounted)
                .filter(first -> !first.isOver())
                .findFirst();
    }

    /** Returns the games at a daily, oldest first. */
    public List<PuzzleResult> triesAt(Puzzle daily) {
        List<PuzzleResult> tries = new ArrayList<>();
        for (PuzzleResult game : games.values()) {
            if (game.puzzle().equals(daily)) {
                tries.add(game);
            }
        }
        return tries;
    }

    /** Returns the game in which the player first solved a daily by hand. */
    public Optional<PuzzleResult> firstWin(Puzzle daily) {
        for (PuzzleResult game : triesAt(daily)) {
            if (game.state() == PuzzleResult.State.WON && game.isPlayedByHand()) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }

    /** Returns the games at a daily that were begun since it was last solved, and are not finished. */
    public List<PuzzleResult> unfinished(Puzzle daily) {
        List<PuzzleResult> open = new ArrayList<>();
        for (PuzzleResult game : triesAt(daily)) {
            if (game.isPlayedByHand() && game.state() == PuzzleResult.State.WON) {
                open.clear();
            } else if (game.isPlayedByHand() && !game.isOver()) {
                open.add(game);
            }
        }
        return open;
    }

    /** Returns the daily of a date that is to be played next: the warm-up, then the expert, and then none. */
    public Optional<Puzzle> firstUnsolved(LocalDate day) {
        for (Puzzle daily : List.of(Puzzle.daily(day), Puzzle.expertDaily(day))) {
            if (firstWin(daily).isEmpty()) {
                return Optional.of(daily);
            }
        }
        return Optional.empty();
    }

    /** Returns the days whose daily was won. A daily that was won early counts only from its date on. */
    public Days days(LocalDate today) {
        NavigableMap<LocalDate, Boolean> expertWon = new TreeMap<>();
        for (PuzzleResult game : games.values()) {
            if (game.countsForItsDay() && !game.isAheadOf(today)) {
                expertWon.merge(game.puzzle().day().orElseThrow(), game.puzzle().isExpert(), Boolean::logicalOr);
            }
        }
        return new Days(expertWon);
    }

    private void update(PuzzleResult result) {
        String id = result.id();
        games.put(id, result);
        if ((result.isOver() || result.isSpoiled()) && !streaks.containsKey(id)) {
            if (isFirstTry(result) && result.isSpoiled()) {
                streaksEnded.put(id, streak);
                streak = 0;
            } else if (isFirstTry(result)) {
                streak++;
            }
            streaks.put(id, streak);
        }
    }

    /** Help or a risk in another game, as in a second window, counts for a first try that is not over yet. */
    private void spoilTheFirstTry(PuzzleResult other) {
        if (other.isSpoiled() && !isFirstTry(other)) {
            openFirstTry(other).ifPresent(first -> update(first.withHelpAndRisksOf(other)));
        }
    }

    private void begin(PuzzleResult game) {
        if (game.attempt() == 1 && sameAs(game).isEmpty()) {
            firstTries.add(game.id());
        }
        played.computeIfAbsent(game.cave(), cave -> new ArrayList<>()).add(game);
    }

    /** Lists the games at the same puzzle. Two dates may by chance have the same cave. They are still two puzzles. */
    private List<PuzzleResult> sameAs(PuzzleResult game) {
        List<PuzzleResult> same = new ArrayList<>();
        for (PuzzleResult other : played.getOrDefault(game.cave(), List.of())) {
            if (other.puzzle().day().isEmpty()
                    || game.puzzle().day().isEmpty()
                    || other.puzzle().equals(game.puzzle())) {
                same.add(other);
            }
        }
        return same;
    }
}
