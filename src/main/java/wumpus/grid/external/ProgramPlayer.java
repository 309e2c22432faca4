package wumpus.grid.external;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;
import wumpus.grid.player.Refusal;
import wumpus.link.LinkException;
import wumpus.link.ProcessLink;

/** A program that plays game after game. It leaves a game by failing, and is then started afresh for the next. */
public final class ProgramPlayer implements Player, AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofSeconds(10);
    private static final List<String> END_OF_LINE = List.of("\n");

    private final List<String> command;
    private final Duration patience;
    private final Consumer<String> warnings;
    private @Nullable ProcessLink link;

    /** Lines that need no answer. They go out with the next question, which saves waking the program twice. */
    private String unsent = "";

    private boolean answered;
    private boolean warned;
    private String sent = "";
    private String received = "";
    private Optional<Refusal> refusal = Optional.empty();
    private @Nullable Failure failure;

    /** Takes a program with its arguments, the time that it may take over an action, and where to send a warning. */
    public ProgramPlayer(List<String> command, Duration patience, Consumer<String> warnings) {
        this.warnings = warnings;
        this.command = command;
        this.patience = patience;
    }

    /** Starts the program unless it is running. Call it before each game. */
    public void ready() throws IOException {
        if (link == null) {
            link = ProcessLink.start(command);
            unsent = Protocol.GREETING + "\n";
            answered = false;
        }
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        Duration limit = answered || patience.compareTo(TIME_TO_START) > 0 ? patience : TIME_TO_START;
        if (answered && !warned && link().hasUnread()) {
            warned = true;
            warnings.accept(
                    "the program has sent a line too many, so its replies are out of step. It must reply only to an observation, and once.");
        }
        sent = Protocol.observation(journal, refusal);
        try {
            link().send(unsent + sent, limit);
            unsent = "";
            received = link().receive(END_OF_LINE, limit);
        } catch (LinkException e) {
            received = e.unfinished();
            fail(e);
            return Optional.empty();
        }
        answered = true;
        Optional<Action> action = Protocol.action(received);
        if (action.isEmpty()) {
            fail(Failure.Cause.UNREADABLE, "sent a line that is not a reply");
        }
        refusal = action.flatMap(journal::refusal);
        return action;
    }

    /** Closes a game. If it is not over, the program has failed: this stops it, and returns how. */
    public Optional<Failure> finish(Journal journal) {
        refusal = Optional.empty();
        if (journal.isOver()) {
            unsent = Protocol.result(journal) + "\n";
            return Optional.empty();
        }
        if (failure == null) {
            fail(Failure.Cause.ACTION_CAP, "was still playing at the cap on actions");
        }
        Optional<Failure> result = Optional.ofNullable(failure);
        failure = null;
        stop();
        return result;
    }

    /** Tells the program the last result, and stops it. */
    @Override
    public void close() {
        try {
            if (link != null && !unsent.isEmpty()) {
                link.send(unsent.strip(), patience);
            }
        } catch (LinkException notListening) {
            // Its games are all scored.
        }
        stop();
    }

    private void stop() {
        if (link != null) {
            link.close();
            link = null;
        }
    }

    private void fail(LinkException fault) {
        String what = String.valueOf(fault.getMessage());
        switch (fault.fault()) {
            case TOO_SLOW -> fail(Failure.Cause.TOO_SLOW, what + " (does it flush each line?)");
            case TOO_LONG -> fail(Failure.Cause.UNREADABLE, what);
            case GONE -> fail(Failure.Cause.EXITED, what);
        }
    }

    private void fail(Failure.Cause cause, String what) {
        failure = new Failure(cause, what, sent, received, link().errors());
    }

    private ProcessLink link() {
        return Objects.requireNonNull(link, "the program is not running");
    }
}
