package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.coach.Pilot;
import wumpus.grid.session.Decision;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;

/** Shows a pilot's turns on the full screen. The watcher can change the speed, pause, step, or take over. */
final class Autopilot {
    private static final List<Integer> PACES_MILLIS = List.of(3_000, 1_500, 800, 400, 150, 40, 1);

    private static final BottomLine WATCHING =
            BottomLine.of("Space pause", "s step", "+ faster", "- slower", "o odds", "q quit", "t take over");
    private static final BottomLine PAUSED =
            BottomLine.of("PAUSED", "Space go on", "s step", "o odds", "q quit", "t take over");

    private final Screen screen;

    /** A place in the list of paces. At first it is slow enough to read the reasons. */
    private int pace = 2;

    private boolean paused;

    Autopilot(Screen screen) {
        this.screen = screen;
    }

    /** Shows the pilot's choice until its time is up or the watcher decides. */
    Decision watch(Pilot pilot, ScreenState state) {
        if (pilot.mayBeSlow()) {
            screen.flash(state.view().with(WATCHING), 1);
        }
        Pilot.Choice choice = pilot.choose(state.journal());
        state.explain(choice);
        paused |= choice.action().isEmpty();
        Decision goOn =
                choice.action().isPresent() ? new Decision.Act(choice.action().get()) : Decision.quit();
        while (true) {
            View view = state.view().with(paused ? PAUSED : WATCHING);
            switch (view.ask(screen, paused ? Screen.FOREVER : PACES_MILLIS.get(pace))
                    .code()) {
                case Key.NONE -> {
                    return goOn;
                }
                case 's', '.' -> {
                    paused = true;
                    return goOn;
                }
                case 't' -> {
                    state.remark("The game is yours.");
                    return new Decision.TakeOver();
                }
                case 'q', Key.CLOSED -> {
                    return Decision.quit();
                }
                case Key.ESCAPE -> {
                    return new Decision.Leave(new Next.Menu());
                }
                case ' ', 'p' -> paused = !paused;
                case '+', '=' -> pace = Math.min(pace + 1, PACES_MILLIS.size() - 1);
                case '-' -> pace = Math.max(pace - 1, 0);
                case 'c' -> state.toggleCandidates();
                case 'o' -> new HelpKeys(state).odds();
                case '?' -> HelpPage.read(screen);
                default -> {}
            }
        }
    }
}
