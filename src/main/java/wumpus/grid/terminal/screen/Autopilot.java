package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Pilot;
import wumpus.grid.session.Decision;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;

/** Shows a pilot's turns on the full screen. The watcher can change the speed, pause, step, or take over. */
final class Autopilot {
    private static final List<Integer> PACES_MILLIS = List.of(3_000, 1_500, 800, 400, 150, 40, 1);

    private final Screen screen;

    /** An index into the list of paces. At first it is slow enough to read the reasons. */
    private int pace = 2;

    private boolean paused;

    Autopilot(Screen screen) {
        this.screen = screen;
    }

    /** Shows the pilot's choice until its time is up or the watcher decides. */
    Decision watch(Pilot pilot, ScreenState state) {
        if (pilot.mayBeSlow()) {
            screen.flash(state.view().with(keys(state, Decision.quit()).bottomLine()), 1);
        }
        Pilot.Choice choice = pilot.choose(state.journal());
        state.explain(choice);
        paused |= choice.action().isEmpty();
        Decision goOn =
                choice.action().isPresent() ? new Decision.Act(choice.action().get()) : Decision.quit();
        return Keys.ask(() -> keys(state, goOn), line -> {
                    View view = state.view().with(paused ? line.startingWith("PAUSED:") : line);
                    return view.ask(screen, paused ? Screen.FOREVER : PACES_MILLIS.get(pace));
                })
                .orElse(Decision.quit());
    }

    private Keys<Decision> keys(ScreenState state, Decision goOn) {
        return new Keys<Decision>()
                .answer(Key.TIME_IS_UP, "", "", goOn)
                .run("Space or p", paused ? "go on" : "pause", "", key -> paused = !paused)
                .add("t", "take over", "play on by yourself", key -> {
                    state.remark("The game is yours.");
                    return Optional.of(new Decision.TakeOver());
                })
                .add("s or .", "step", "play one turn, and pause", key -> {
                    paused = true;
                    return Optional.of(goOn);
                })
                .run("+ or =", "faster", "", key -> pace = Math.min(pace + 1, PACES_MILLIS.size() - 1))
                .run("-", "slower", "", key -> pace = Math.max(pace - 1, 0))
                .run("o", "odds", "", key -> new HelpKeys(state).odds())
                .run("c", "candidates", "", key -> state.toggleCandidates())
                .help(screen)
                .answer("Esc", "menu", "", new Decision.Leave(new Next.Menu()));
    }
}
