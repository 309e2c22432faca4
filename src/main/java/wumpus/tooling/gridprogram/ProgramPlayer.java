package wumpus.tooling.gridprogram;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.grid.player.Action;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;
import wumpus.grid.player.Refusal;
import wumpus.grid.player.Rules;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/** An outside program as a player. If the rules refuse its action, it is asked again, up to the limit on actions. */
public final class ProgramPlayer implements Player {
    private final Program program;
    private final Consumer<String> transcript;
    private Optional<Refusal> refusal = Optional.empty();
    private Optional<Habit> habit = Optional.empty();
    private long asked;
    private boolean outOfStep;
    private boolean resigned;

    /** Starts the program unless it is running. {@code transcript} receives all the input needed to replay the game. */
    public ProgramPlayer(Program program, Consumer<String> transcript) throws IOException {
        this.program = program;
        this.transcript = transcript;
        greet(program);
        transcript.accept(Protocol.GREETING + "\n");
    }

    /** Starts a program and sends it the greeting, unless it is already running. */
    public static void greet(Program program) throws IOException {
        if (program.start()) {
            program.tell(Protocol.GREETING + "\n");
        }
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        while (asked++ < Rules.actionCap(journal.size())) {
            Optional<Action> action = ask(journal);
            if (action.isEmpty()) {
                return action;
            }
            refusal = journal.refusal(action.get());
            if (refusal.isEmpty()) {
                return action;
            }
        }
        habit = Optional.of(Habit.of(journal, refusal));
        program.fail(Failure.Cause.ACTION_CAP, "was still " + habit.get().phrase() + " at the cap on actions");
        return Optional.empty();
    }

    /** Asks once. Returns the action, even one that the rules refuse, or nothing if the program resigns or fails. */
    private Optional<Action> ask(Journal journal) {
        outOfStep |= program.hasSentExtraOutput();
        String question = Protocol.observation(journal, refusal) + "\n";
        transcript.accept(question);
        Protocol.Reply reply = program.ask(question).map(Protocol::read).orElse(null);
        resigned = reply instanceof Protocol.Reply.Resign;
        if (reply instanceof Protocol.Reply.Unreadable unreadable) {
            program.fail(Failure.Cause.UNREADABLE, unreadable.why());
        }
        return reply instanceof Protocol.Reply.Act act ? Optional.of(act.action()) : Optional.empty();
    }

    /** Tells the program how the game ended. If the program has failed, stops it and returns the failure. */
    public Optional<Failure> finish(Journal journal) {
        if (journal.isOver() || resigned) {
            String result = Protocol.result(journal) + "\n";
            program.tell(result);
            transcript.accept(result);
            asked = 0;
        }
        return program.takeFailure()
                .map(failure -> failure.exitedCleanly()
                        ? failure.reworded(failure.what() + " (it must keep running, and play one game after another)")
                        : failure);
    }

    /** Returns the cause of loss, if the program has resigned. */
    public Optional<String> resignation() {
        return resigned ? Optional.of(Protocol.RESIGNED) : Optional.empty();
    }

    /** Returns what the program kept doing, if it reached the limit on actions. */
    public Optional<Habit> habit() {
        return habit;
    }

    /** Returns a warning if the program has sent more lines than it was asked for. */
    public Optional<String> warning() {
        if (!outOfStep) {
            return Optional.empty();
        }
        return Optional.of(
                "the program has sent an extra line, so its replies are out of step. It must send exactly one line for each observation.");
    }
}
