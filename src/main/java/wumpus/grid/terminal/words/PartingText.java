package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.console.Shell;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.GameView;
import wumpus.text.Text;

/**
 * What is printed on exit: the lines to share of each daily, and how any other game stands. After Ctrl-C it is read on
 * another thread.
 */
public final class PartingText {
    private Optional<CurrentGame> current = Optional.empty();
    private final Map<Puzzle, GameView> dailies = new LinkedHashMap<>();

    /** Moves on to the next game. */
    public synchronized void follow(CurrentGame next) {
        keepFinishedDaily();
        current = Optional.of(next);
    }

    public synchronized List<String> lines() {
        List<String> lines = new ArrayList<>();
        keepFinishedDaily();
        dailies.values().forEach(daily -> lines.addAll(EndingText.share(daily)));
        current.filter(game -> !isFinishedDaily(game.view())).ifPresent(game -> lines.add(standing(game.view())));
        return lines;
    }

    private void keepFinishedDaily() {
        if (current.isPresent() && isFinishedDaily(current.get().view())) {
            GameView daily = current.get().view();
            dailies.put(daily.options().puzzle().orElseThrow(), daily);
        }
    }

    private static boolean isFinishedDaily(GameView game) {
        return game.options().day().isPresent() && game.journal().isOver();
    }

    /** Says how a game stands, with the commands to go on with it and to play its cave again. */
    private static String standing(GameView game) {
        if (game.exercise().isPresent()) {
            return "Back to this lesson: " + Shell.self() + " learn "
                    + game.exercise().get().lesson();
        }
        return result(game.journal())
                + game.bookmark()
                        .map(mark -> " Go on: " + Shell.self() + " resume"
                                + (mark.named() ? " " + Shell.quote(mark.file()) : "") + "  ")
                        .orElse("")
                + caveArguments(game)
                        .map(cave -> " Same cave: " + Shell.self() + " " + cave)
                        .orElse("");
    }

    private static Optional<String> caveArguments(GameView game) {
        if (game.options().day().isPresent()) {
            boolean expert = game.options().puzzle().orElseThrow().isExpert();
            return Optional.of("daily " + game.options().day().get() + (expert ? " --level expert" : ""));
        }
        return game.origin()
                .caveFile()
                .map(file -> "--cave " + Shell.quote(file))
                .or(() -> game.origin().isDealt()
                        ? Optional.of(String.valueOf(game.journal().size()))
                        : Optional.empty())
                .map(cave -> cave + " --seed " + game.seed()
                        + game.options()
                                .puzzle()
                                .map(puzzle -> " --level " + Text.word(puzzle.level()))
                                .orElse(game.options().fair() ? " --fair" : "")
                        + game.origin().pilotArguments());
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
