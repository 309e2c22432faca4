package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.console.Stdio;
import wumpus.console.Terminals;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.Pilot;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.Decision;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.Home;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.jline.TerminalScreen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.LessonText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.PartingText;
import wumpus.grid.terminal.words.RoomNames;

/** The front end that draws the game on the whole terminal, and reads single keys and clicks. */
public final class FullScreen implements Frontend {
    private final Screen screen;
    private final PartingText parting;
    private final Autopilot autopilot;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable ScreenState state;

    FullScreen(Screen screen, PartingText parting) {
        this.screen = screen;
        this.parting = parting;
        autopilot = new Autopilot(screen);
    }

    /** Takes over the terminal, if there is one that can draw. */
    public static Optional<Frontend> open(Stdio stdio) {
        PartingText parting = new PartingText();
        return Terminals.open(stdio)
                .map(terminal -> new FullScreen(new TerminalScreen(terminal, parting::lines), parting));
    }

    @Override
    public boolean hasHome() {
        return true;
    }

    @Override
    public Next showHome(Home home) {
        HomePage page = new HomePage(home, List.copyOf(warnings));
        warnings.clear();
        return page.ask(screen);
    }

    @Override
    public void showDealing() {
        Canvas canvas = new Canvas(Narrator.DEALING.length(), 1);
        canvas.write(0, 0, Narrator.DEALING, Ink.PLAIN);
        screen.flash((width, height) -> canvas, 1);
    }

    @Override
    public void begin(CurrentGame game, boolean onAutopilot) {
        state = new ScreenState(game);
        parting.follow(game);
    }

    @Override
    public void showTurn(Optional<AutoWalk> walk) {
        narrate(walk);
        Animations.play(screen, state().view());
    }

    @Override
    public boolean showStep(AutoWalk walk) {
        state().clear();
        return Animations.step(
                screen, state()::view, state().journal().turn() - walk.start().turn());
    }

    @Override
    public void showRefused(AutoWalk walk) {
        String reason = String.join(" ", Narrator.story(walk, state().journal(), RoomNames.SHORT));
        walk.moveInDoubt().ifPresentOrElse(move -> state().ask(reason, move), () -> state().remark(reason));
    }

    @Override
    public void showUnproved(Action action) {
        Danger danger = state().coach().danger(state().journal(), action);
        Paragraph reason = Paragraph.strong(LessonText.unproved(state().journal(), action, RoomNames.SHORT));
        state().show(view -> Overlays.danger(view.saying(List.of(reason)), danger));
    }

    @Override
    public Optional<Next> showSolved() {
        Journal journal = state().journal();
        Proof proof =
                state().coach().prove(journal.before(), journal.lastAction()).orElseThrow();
        // There is no animation: an Enter that was meant to skip it would skip the proof.
        narrate(Optional.empty());
        Exercise exercise = state().game().exercise().orElseThrow();
        View view = Overlays.proof(state().view().saying(List.of(Paragraph.strong("Right! Here is the proof."))), proof)
                .adding(Paragraph.plain(exercise.text("after")));
        Keys<Optional<Next>> keys = new Keys<>();
        if (new LessonText(exercise).isLast()) {
            keys.answer("Enter", "easy puzzle", "", Optional.of(new Next.NewPuzzle(Level.EASY)))
                    .answer("d", "daily", "", Optional.of(new Next.Today()));
        } else {
            keys.answer("Enter", "go on", "", Optional.empty());
        }
        keys.help(screen).answer("Esc", "menu", "", Optional.of(new Next.Menu()));
        return Keys.ask(() -> keys, line -> view.with(line).ask(screen, Screen.FOREVER))
                .orElse(Optional.of(new Next.Quit()));
    }

    @Override
    public Decision ask() {
        return new Controls(screen, state()).ask();
    }

    @Override
    public Decision watch(Pilot pilot) {
        return autopilot.watch(pilot, state());
    }

    @Override
    public void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public Next showEnding(Optional<AutoWalk> walk) {
        List<String> said = List.copyOf(warnings);
        narrate(walk);
        return new EndingPage(screen, state()).ask(said);
    }

    @Override
    public void close() {
        screen.close();
    }

    private void narrate(Optional<AutoWalk> walk) {
        state().narrate(walk, warnings);
        warnings.clear();
    }

    private ScreenState state() {
        return Objects.requireNonNull(state, "no game has begun");
    }
}
