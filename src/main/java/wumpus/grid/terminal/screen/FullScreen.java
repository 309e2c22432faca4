package wumpus.grid.terminal.screen;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.console.Terminals;
import wumpus.grid.coach.Errand;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.session.Driver;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Narrator;

/** Plays the game on the full screen: each action comes from her keys, from an errand, or from the AI. */
public final class FullScreen implements Frontend {
    private final Screen screen;
    private @Nullable Board board;
    private @Nullable Autopilot autopilot;
    /** The walk that is under way. */
    private Optional<Errand> errand = Optional.empty();
    /** What she has left an unfinished game for. */
    private Next leftFor = Next.QUIT;

    private FullScreen(Screen screen, Driver driver) {
        this.autopilot = driver instanceof Driver.Person
                ? null
                : new Autopilot(
                        screen,
                        driver instanceof Driver.Outside outside ? Optional.of(outside.pilot()) : Optional.empty());
        this.screen = screen;
    }

    /** Takes over the terminal, if there is a capable one. Anyone but a person plays until the watcher takes over. */
    public static Optional<Frontend> open(Driver driver) {
        return Terminals.open().map(terminal -> new FullScreen(new Screen(terminal), driver));
    }

    @Override
    public void begin(OpenGame game) {
        board = new Board(game);
        leftFor = Next.QUIT;
        screen.onExitSay(() -> Captions.parting(game));
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        Optional<Action> step = errand.flatMap(walk -> walk.next(journal)
                .filter(any -> Animations.step(
                        screen,
                        () -> board().view(journal),
                        journal.turn() - walk.start().turn())));
        if (step.isPresent()) {
            return step;
        }
        narrate(journal);
        Animations.play(screen, board().view(journal));
        if (autopilot == null) {
            return askPerson(journal);
        }
        Optional<Action> chosen = autopilot.choose(board(), journal);
        if (chosen.isEmpty()) {
            autopilot.pause();
        }
        return switch (autopilot.watch(board(), journal)) {
            case GO_ON -> chosen;
            case QUIT -> Optional.empty();
            case TAKE_OVER -> {
                autopilot = null;
                board().remark("The game is yours.");
                yield askPerson(journal);
            }
        };
    }

    @Override
    public boolean isOnAutopilot() {
        return autopilot != null;
    }

    @Override
    public void warn(String warning) {
        board().warn(warning);
    }

    @Override
    public Next finish(Journal journal) {
        if (!journal.isOver()) {
            return leftFor;
        }
        if (autopilot != null) {
            autopilot.finish(journal);
        }
        narrate(journal);
        return new EndingPage(screen, board(), journal).ask();
    }

    @Override
    public void close() {
        screen.close();
    }

    private Optional<Action> askPerson(Journal journal) {
        while (true) {
            Controls.Decision decision = new Controls(screen, board(), journal).ask();
            if (decision instanceof Controls.Act act) {
                return Optional.of(act.action());
            } else if (decision instanceof Controls.Leave leave) {
                leftFor = leave.next();
                return Optional.empty();
            }
            Errand walk = ((Controls.Send) decision).errand();
            Optional<Action> first = walk.next(journal);
            if (first.isPresent()) {
                errand = Optional.of(walk);
                board().clear();
                return first;
            }
            board().remark(String.join(" ", Narrator.story(walk, journal)));
        }
    }

    /** Tells the latest turn, or the whole of the errand that has just stopped. */
    private void narrate(Journal journal) {
        errand.ifPresentOrElse(walk -> board().tell(Narrator.story(walk, journal)), () -> board().narrate(journal));
        errand = Optional.empty();
    }

    private Board board() {
        return Objects.requireNonNull(board, "no game has begun");
    }
}
