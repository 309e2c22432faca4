package wumpus.grid.terminal.words;

import java.util.Optional;
import wumpus.console.Shell;
import wumpus.grid.player.Journal;
import wumpus.grid.session.OpenGame;
import wumpus.text.Text;

/** Names a game: in a title, and in the line that is left behind on exit. */
public final class Captions {
    private Captions() {}

    /** Names a game's cave, such as "6x6   seed 4821". */
    public static String title(OpenGame game) {
        int size = game.journal().size();
        return size + "x" + size + (game.options().fair() ? " fair" : "") + "   seed " + game.seed()
                + (game.attempt() > 1 ? "   try " + game.attempt() : "");
    }

    /** Says how a game stands, with the commands to go on with it and to play its cave again. */
    public static String parting(OpenGame game) {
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
        return game.caveFile()
                .map(file -> "--cave " + Shell.quote(file.toString()))
                .or(() -> game.isDealt()
                        ? Optional.of(String.valueOf(game.journal().size()))
                        : Optional.empty())
                .map(cave -> cave + " --seed " + game.seed() + (game.options().fair() ? " --fair" : ""));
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
