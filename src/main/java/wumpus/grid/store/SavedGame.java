package wumpus.grid.store;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;

/** One game, as it is stored in a record file. */
public record SavedGame(Deal deal, GameOptions options, Journal journal, List<Annotation> annotations) {
    public SavedGame(Deal deal, GameOptions options, Journal journal) {
        this(deal, options, journal, List.of());
    }

    /** Returns a game before its first action. */
    public static SavedGame fresh(Deal deal, GameOptions options) {
        return new SavedGame(deal, options, deal.start().journal());
    }

    /** Replays the game up to its latest turn, so that it continues with the same random numbers. */
    public Game replay() {
        Game game = deal.start();
        for (Journal page : journal.from(1)) {
            game.apply(page.lastAction());
        }
        return game;
    }

    /** Returns this game at a later turn. */
    public SavedGame at(Journal later) {
        return new SavedGame(deal, options, later, annotations);
    }

    /**
     * Returns the next try, which starts just before the latest action. It keeps the random seed, the marks, the help
     * and the time.
     */
    public SavedGame takenBack() {
        Deal next = new Deal(deal.layout(), deal.seed(), deal.attempt() + 1, deal.luck());
        List<Annotation> earlier = annotations.stream()
                .filter(note -> note.turn() < journal.turn())
                .toList();
        return new SavedGame(next, options, journal.before(), earlier);
    }

    public SavedGame with(Annotation annotation) {
        return new SavedGame(
                deal,
                options,
                journal,
                Stream.concat(annotations.stream(), Stream.of(annotation)).toList());
    }

    /** Returns a new map of the current marks. */
    public Map<Position, Mark> marks() {
        Map<Position, Mark> marks = new HashMap<>();
        for (Annotation annotation : annotations) {
            if (annotation instanceof Annotation.Marked change) {
                marks.compute(change.room(), (room, before) -> change.mark().orElse(null));
            }
        }
        return marks;
    }

    public Set<Help> help() {
        Set<Help> help = EnumSet.noneOf(Help.class);
        for (Annotation annotation : annotations) {
            if (annotation instanceof Annotation.Helped taken) {
                help.add(taken.help());
            }
        }
        return help;
    }

    /** Returns the time that the player has spent on it, if it is timed. */
    public OptionalInt seconds() {
        for (int i = annotations.size() - 1; i >= 0; i--) {
            if (annotations.get(i) instanceof Annotation.Timed time) {
                return OptionalInt.of(time.seconds());
            }
        }
        return OptionalInt.empty();
    }

    /** Returns what a program was doing, if the limit on actions stopped it at the latest turn. */
    public Optional<Habit> habit() {
        return !annotations.isEmpty()
                        && annotations.get(annotations.size() - 1) instanceof Annotation.Capped capped
                        && capped.turn() == journal.turn()
                ? Optional.of(capped.habit())
                : Optional.empty();
    }

    /** Tells whether the player has made a move or a mark. */
    public boolean hasBegun() {
        for (Annotation annotation : annotations) {
            if (annotation instanceof Annotation.Marked) {
                return true;
            }
        }
        return journal.turn() > 0;
    }
}
