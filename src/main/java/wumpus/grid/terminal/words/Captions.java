package wumpus.grid.terminal.words;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalInt;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.GameView;
import wumpus.text.Text;

/** The titles of games. */
public final class Captions {
    private Captions() {}

    /** Returns the title on the full screen, such as "Daily expert  Sat 9 Jan". */
    public static String onScreen(GameView game) {
        Optional<Puzzle> puzzle = game.options().puzzle();
        if (puzzle.isEmpty()) {
            return (game.exercise().isPresent() ? "" : "Hunt the Wumpus   ") + title(game);
        }
        String level = Text.capitalize(Text.word(puzzle.get().level()));
        return (puzzle.get().day().isPresent()
                        ? "Daily " + kind(puzzle.get()) + "   "
                                + date(puzzle.get().day().get())
                        : level + " puzzle   seed " + game.seed())
                + (game.attempt() > 1 ? "   try " + game.attempt() : "");
    }

    /** Says how many leaps a puzzle still needs. It is empty if the puzzle never had any. */
    public static String leapsLeft(GameView game) {
        OptionalInt left = game.leapsLeft();
        if (left.isEmpty() || game.leaps().orElseThrow() == 0) {
            return "";
        }
        return left.getAsInt() == 0 ? "No leaps left" : Text.count(left.getAsInt(), "leap") + " left";
    }

    /** Returns "expert" or "warm-up". */
    public static String kind(Puzzle daily) {
        return daily.isExpert() ? "expert" : "warm-up";
    }

    /** Writes a date as "Sat 9 Jan". The JDK's formatter would slow down start-up. */
    public static String date(LocalDate day) {
        return abbreviation(day.getDayOfWeek()) + " " + day.getDayOfMonth() + " " + abbreviation(day.getMonth());
    }

    public static String abbreviation(Enum<?> dayOrMonth) {
        return Text.capitalize(Text.word(dayOrMonth)).substring(0, 3);
    }

    /** Returns the words for a game's cave, such as "6x6   seed 4821". */
    public static String title(GameView game) {
        if (game.exercise().isPresent()) {
            return new LessonText(game.exercise().get()).title();
        }
        int size = game.journal().size();
        GameOptions options = game.options();
        String kind = options.puzzle().isPresent()
                ? " " + Text.word(options.puzzle().get().level())
                : options.fair() ? " fair" : "";
        String source = options.day().isPresent() ? "daily " + options.day().get() : "seed " + game.seed();
        return size + "x" + size + kind + "   " + source
                + (game.leaps().isPresent() ? "   " + Text.count(game.leaps().getAsInt(), "leap") : "")
                + (game.attempt() > 1 ? "   try " + game.attempt() : "");
    }
}
