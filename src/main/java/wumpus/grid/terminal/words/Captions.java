package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.console.Shell;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.session.OpenGame;
import wumpus.grid.session.Win;
import wumpus.text.Text;

/** Names a game: in a title, and in the line that is left behind on exit. */
public final class Captions {
    private Captions() {}

    /** Names a game's cave, such as "6x6   seed 4821". */
    public static String title(OpenGame game) {
        int size = game.journal().size();
        GameOptions options = game.options();
        String kind = options.puzzle().isPresent()
                ? " " + Text.word(options.puzzle().get().level())
                : options.fair() ? " fair" : "";
        String source = options.day().isPresent() ? "daily " + options.day().get() : "seed " + game.seed();
        return size + "x" + size + kind + "   " + source + (game.attempt() > 1 ? "   try " + game.attempt() : "");
    }

    /** Says how a game was won, gives her streak, and for a daily the line to share. */
    public static List<String> honours(OpenGame game) {
        List<String> lines = new ArrayList<>();
        game.win().ifPresent(win -> {
            lines.add(win.isClean() ? "A clean win: first try, no risk and no help." : "Won " + manner(win) + ".");
            win.streak()
                    .ifPresent(streak -> lines.add("Streak: "
                            + (win.isClean() ? Text.count(streak, "clean puzzle") : String.valueOf(streak)) + "."));
        });
        if (game.options().day().isPresent()) {
            lines.add("To share: " + share(game));
        }
        return lines;
    }

    /** Sums up a finished daily, and gives away nothing of its cave. */
    private static String share(OpenGame daily) {
        String result = daily.win()
                .map(win -> win.isClean()
                        ? "clean"
                                + (win.streak().orElse(0) > 1
                                        ? ", streak " + win.streak().getAsInt()
                                        : "")
                        : "won " + manner(win))
                .orElse("lost");
        return "Wumpus daily " + daily.options().day().orElseThrow() + " ("
                + Text.word(daily.options().puzzle().orElseThrow().level()) + "): " + result;
    }

    private static String manner(Win win) {
        List<String> aids = new ArrayList<>(win.risks() == 0 ? List.of() : List.of(Text.count(win.risks(), "risk")));
        for (Help help : win.help()) {
            aids.add(
                    switch (help) {
                        case HINT -> "hints";
                        case ODDS -> "the odds";
                        case DEBUG -> "--debug";
                        case AUTO -> "the AI playing";
                    });
        }
        return (win.firstTry() ? "" : "at a later try, ") + "with "
                + (aids.isEmpty() ? "no risk" : Text.list(aids, "and"));
    }

    /** Returns what is left behind on exit: the line to share of a daily, and how any other game stands. */
    public static String parting(OpenGame game) {
        Optional<OpenGame> daily = game.finishedDaily();
        return daily.equals(Optional.of(game))
                ? share(game)
                : daily.map(earlier -> share(earlier) + System.lineSeparator()).orElse("") + standing(game);
    }

    /** Says how a game stands, with the commands to go on with it and to play its cave again. */
    private static String standing(OpenGame game) {
        return result(game.journal())
                + game.bookmark()
                        .map(mark -> " Go on: " + Shell.self() + " resume"
                                + (mark.named() ? " " + Shell.quote(mark.file().toString()) : "") + "  ")
                        .orElse("")
                + caveArguments(game)
                        .map(cave -> " Same cave: " + Shell.self() + " " + cave)
                        .orElse("");
    }

    private static Optional<String> caveArguments(OpenGame game) {
        if (game.options().day().isPresent()) {
            return Optional.of("daily " + game.options().day().get());
        }
        return game.caveFile()
                .map(file -> "--cave " + Shell.quote(file.toString()))
                .or(() -> game.isDealt()
                        ? Optional.of(String.valueOf(game.journal().size()))
                        : Optional.empty())
                .map(cave -> cave + " --seed " + game.seed()
                        + game.options()
                                .puzzle()
                                .map(puzzle -> " --level " + Text.word(puzzle.level()))
                                .orElse(game.options().fair() ? " --fair" : ""));
    }

    private static String result(Journal journal) {
        if (!journal.isOver()) {
            return "Left after " + Text.count(journal.turn(), "turn") + ".";
        }
        return switch (journal.now().ending().orElseThrow()) {
            case WON -> "Won in " + Text.count(journal.turn(), "turn") + ".";
            case FELL -> "Lost to a pit.";
            case EATEN -> "Lost to the Wumpus.";
            case OUT_OF_ARROWS -> "Lost: no arrows left.";
        };
    }
}
