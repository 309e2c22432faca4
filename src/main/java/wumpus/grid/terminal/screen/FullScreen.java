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
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.Decision;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.PartingText;

/** The front end that draws the game on the whole terminal, and reads single keys and clicks. */
public final class FullScreen implements Frontend {
    private final Screen screen;
    private final PartingText parting;
    private final Autopilot autopilot;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable Board board;

    FullScreen(Screen screen, PartingText parting) {
        this.screen = screen;
        this.parting = parting;
        autopilot = new Autopilot(screen);
    }

    /** Takes over the terminal, if there is one that can draw. */
    public static Optional<Frontend> open(Stdio stdio) {
        PartingText parting = new PartingText();
        return Terminals.open(stdio).map(terminal -> new FullScreen(new TerminalScreen(terminal, parting), parting));
    }

    @Override
    public void showDealing() {
        screen.flash(
                (width, height) -> {
                    Canvas canvas = new Canvas(width, height);
                    canvas.write(1, 0, Narrator.DEALING, Ink.PLAIN);
                    return canvas;
                },
                1);
    }

    @Override
    public void begin(CurrentGame game, boolean onAutopilot) {
        Optional<Exercise> exercise = game.view().exercise();
        boolean candidates = (board != null && board.showsCandidates())
                || (exercise.isPresent() && exercise.get().showsCandidates());
        board = new Board(game);
        if (candidates) {
            board.toggleCandidates();
        }
        parting.follow(game);
    }

    @Override
    public void showTurn(Optional<AutoWalk> walk) {
        narrate(walk);
        Animations.play(screen, board().view());
    }

    @Override
    public boolean showStep(AutoWalk walk) {
        board().clear();
        return Animations.step(
                screen, board()::view, board().journal().turn() - walk.start().turn());
    }

    @Override
    public void showRefused(AutoWalk walk) {
        String reason = String.join(" ", Narrator.story(walk, board().journal()));
        walk.moveInDoubt().ifPresentOrElse(move -> board().ask(reason, move), () -> board().remark(reason));
    }

    @Override
    public void showUnproved(Action action) {
        Danger danger = board().coach().danger(board().journal(), action);
        board().show(view -> LessonOverlay.unproved(view, action, danger));
    }

    @Override
    public boolean showSolved() {
        Journal journal = board().journal();
        Proof proof =
                board().coach().prove(journal.before(), journal.lastAction()).orElseThrow();
        // There is no animation: an Enter that was meant to skip it would skip the proof.
        narrate(Optional.empty());
        View view =
                LessonOverlay.solved(board().view(), board().game().exercise().orElseThrow(), proof);
        while (true) {
            Key key = view.ask(screen, Screen.FOREVER);
            if (key.code() == Key.ENTER || key.quits()) {
                return !key.quits();
            }
        }
    }

    @Override
    public Decision ask() {
        return new Controls(screen, board()).ask();
    }

    @Override
    public Decision watch(Pilot pilot) {
        return autopilot.watch(pilot, board());
    }

    @Override
    public void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public Next showEnding(Optional<AutoWalk> walk) {
        narrate(walk);
        return new EndingPage(screen, board()).ask();
    }

    @Override
    public void close() {
        screen.close();
    }

    private void narrate(Optional<AutoWalk> walk) {
        board().narrate(walk, warnings);
        warnings.clear();
    }

    private Board board() {
        return Objects.requireNonNull(board, "no game has begun");
    }
}
