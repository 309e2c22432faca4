package wumpus.grid.history;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.SavedGame;

/**
 * The state of a saved puzzle: all that the player's history needs to know about it.
 *
 * @param file the name of its record
 * @param number its index in that record
 * @param cave the size of its cave, and the number of each room that holds something
 */
public record PuzzleResult(
        String file,
        int number,
        State state,
        Puzzle puzzle,
        String cave,
        int attempt,
        int risks,
        Set<Help> help,
        OptionalInt seconds) {
    /** Whether the game has ended, and how. */
    public enum State {
        OPEN,
        WON,
        LOST
    }

    /** Returns the results of the puzzles among the games of a record. */
    public static List<PuzzleResult> allIn(Path record, List<SavedGame> games) {
        List<PuzzleResult> results = new ArrayList<>();
        for (int number = 0; number < games.size(); number++) {
            if (games.get(number).options().puzzle().isPresent()) {
                results.add(of(record, number, games.get(number)));
            }
        }
        return results;
    }

    /** Returns the result of the game at an index in a record. */
    public static PuzzleResult of(Path record, int number, SavedGame game) {
        Layout layout = game.deal().layout();
        StringBuilder cave = new StringBuilder().append(layout.size());
        for (Position room : layout.allRooms()) {
            cave.append('.').append(room.index(layout.size()));
        }
        State ended = game.journal().isWon() ? State.WON : State.LOST;
        return new PuzzleResult(
                String.valueOf(record.getFileName()),
                number,
                game.journal().isOver() ? ended : State.OPEN,
                game.options().puzzle().orElseThrow(),
                cave.toString(),
                game.deal().attempt(),
                risksIn(game.journal()),
                game.help(),
                game.seconds());
    }

    /** Returns a text that all the results of one game share. */
    public String id() {
        return file + "#" + number;
    }

    /**
     * Returns this result with the help and the risks of another added. If the other game showed the cave, that counts
     * as a hint.
     */
    PuzzleResult withHelpAndRisksOf(PuzzleResult other) {
        if (!other.isSpoiled()) {
            return this;
        }
        Set<Help> all = EnumSet.noneOf(Help.class);
        all.addAll(help);
        other.help.forEach(kind -> all.add(kind == Help.ODDS || help.contains(kind) ? kind : Help.HINT));
        return new PuzzleResult(file, number, state, puzzle, cave, attempt, Math.max(risks, other.risks), all, seconds);
    }

    public boolean isOver() {
        return state != State.OPEN;
    }

    /** Tells whether it can no longer be a clean win: it is lost, or the player has taken a risk or help. */
    public boolean isSpoiled() {
        return state == State.LOST || risks > 0 || !help.isEmpty();
    }

    /** Tells whether the player played it without {@code --auto} and without {@code --debug}. */
    public boolean isPlayedByHand() {
        return !help.contains(Help.DEBUG) && !help.contains(Help.AUTO);
    }

    /** Tells whether the player won a daily by hand, in a game that was begun on its date or earlier. */
    public boolean countsForItsDay() {
        Optional<LocalDate> begun = RecordName.date(file);
        return state == State.WON
                && isPlayedByHand()
                && puzzle.day().isPresent()
                && begun.isPresent()
                && !begun.get().isAfter(puzzle.day().get());
    }

    /** Tells whether it is a daily that was started before its date, and that date is still in the future. */
    boolean isAheadOf(LocalDate today) {
        return puzzle.day().orElseThrow().isAfter(today) && !puzzle.day().equals(RecordName.date(file));
    }

    private static int risksIn(Journal journal) {
        try {
            return Review.of(journal).risks().size();
        } catch (NoOddsException rulesChanged) {
            // Without odds, nothing shows that the game was free of risk.
            return 1;
        }
    }
}
