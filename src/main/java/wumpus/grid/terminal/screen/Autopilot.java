package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Action;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Pilot;

/** Paces the AI, or an outside pilot, on the full screen, and lets the watcher pause it, step it, or take over. */
final class Autopilot {
    /** What the watcher wants at a turn. */
    enum Wish {
        GO_ON,
        TAKE_OVER,
        QUIT
    }

    private static final List<Integer> PACES_MILLIS = List.of(3_000, 1_500, 800, 400, 150, 40, 1);

    private final Screen screen;
    private final Optional<Pilot> outside;
    private int pace = 2;
    private boolean paused;

    /** Starts at a pace at which the reasons can be read. */
    Autopilot(Screen screen, Optional<Pilot> outside) {
        this.outside = outside;
        this.screen = screen;
    }

    /** Gets the next action, and puts what is said for it on the board. Returns nothing if an outside pilot has failed. */
    Optional<Action> choose(Board board, Journal journal) {
        board.game().noteHelp(Help.AUTO);
        if (outside.isEmpty()) {
            return Optional.of(board.advise(journal));
        }
        screen.flash(board.view(journal).with(KeyLine.WATCHING), 1);
        Optional<Action> action = outside.get().choose(journal);
        board.remark(
                action.map(chosen -> "The program: " + chosen)
                        .orElse("The program has failed. Quit to read how, or take over."),
                outside.get().remarks());
        return action;
    }

    /** Tells an outside pilot how its game ended. */
    void finish(Journal journal) {
        outside.ifPresent(pilot -> pilot.finish(journal));
    }

    /** Stops the clock. */
    void pause() {
        paused = true;
    }

    /** Shows a turn until its time is up or the watcher decides. */
    Wish watch(Board board, Journal journal) {
        while (true) {
            View view = board.view(journal).with(paused ? KeyLine.PAUSED : KeyLine.WATCHING);
            switch (view.ask(screen, paused ? Keys.FOREVER : PACES_MILLIS.get(pace))
                    .code()) {
                case Key.NONE -> {
                    return Wish.GO_ON;
                }
                case 's', '.' -> {
                    paused = true;
                    return Wish.GO_ON;
                }
                case 't' -> {
                    return Wish.TAKE_OVER;
                }
                case 'q', Key.CLOSED -> {
                    return Wish.QUIT;
                }
                case ' ', 'p' -> paused = !paused;
                case '+', '=' -> pace = Math.min(pace + 1, PACES_MILLIS.size() - 1);
                case '-' -> pace = Math.max(pace - 1, 0);
                case 'o' -> board.toggleOdds();
                case '?' -> HelpPage.read(screen);
                default -> {}
            }
        }
    }
}
