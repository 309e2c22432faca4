package wumpus.grid.history;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import wumpus.grid.player.Level;

/**
 * The statistics of all the player's puzzles.
 *
 * @param begun the dates of the dailies that have an unfinished game
 */
public record Stats(LocalDate today, Days days, Set<LocalDate> begun, int streak, Map<Level, Figures> levels) {
    /**
     * The statistics of one level. A puzzle counts once, however many tries it took.
     *
     * @param seconds the time of each win at a first try, shortest first
     */
    public record Figures(int played, int won, int clean, List<Integer> seconds) {
        public OptionalInt best() {
            return seconds.isEmpty() ? OptionalInt.empty() : OptionalInt.of(seconds.get(0));
        }

        public OptionalInt median() {
            int count = seconds.size();
            return count == 0
                    ? OptionalInt.empty()
                    : OptionalInt.of((seconds.get((count - 1) / 2) + seconds.get(count / 2)) / 2);
        }
    }

    public static Stats of(History history, LocalDate today) {
        Map<Level, Figures> levels = new EnumMap<>(Level.class);
        for (Level level : Level.values()) {
            levels.put(level, figures(history, level));
        }
        Set<LocalDate> begun = new HashSet<>();
        for (PuzzleResult game : history.games()) {
            Optional<LocalDate> day = game.puzzle().day();
            if (day.isPresent()
                    && !game.isOver()
                    && !history.unfinished(game.puzzle()).isEmpty()) {
                begun.add(day.get());
            }
        }
        return new Stats(today, history.days(today), begun, history.streak(), levels);
    }

    private static Figures figures(History history, Level level) {
        Set<String> played = new HashSet<>();
        Set<String> won = new HashSet<>();
        int clean = 0;
        List<Integer> seconds = new ArrayList<>();
        for (PuzzleResult game : history.games()) {
            if (game.puzzle().level() != level) {
                continue;
            }
            String puzzle = game.cave() + " " + game.puzzle().day();
            played.add(puzzle);
            if (game.state() == PuzzleResult.State.WON && game.isPlayedByHand()) {
                won.add(puzzle);
                if (history.isFirstTry(game)) {
                    clean += game.isSpoiled() ? 0 : 1;
                    game.seconds().ifPresent(seconds::add);
                }
            }
        }
        Collections.sort(seconds);
        return new Figures(played.size(), won.size(), clean, seconds);
    }
}
