package wumpus.tooling.link;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wumpus.text.Text;
import wumpus.transport.Failure;
import wumpus.transport.LinkException;

/** An external program that answers each question with a line. After a failure it is stopped, and can be restarted. */
public final class Program implements AutoCloseable {
    /** A timeout so long that it is never reached. */
    public static final Duration FOR_EVER = Duration.ofDays(36_500);

    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(2);

    public static final Duration TIME_TO_START = Duration.ofSeconds(10);
    private static final int MOST_TIMES_WAITED = 3;
    private static final int SHORT_WAIT_MILLIS = 2;
    private static final List<String> END_OF_LINE = List.of("\n");

    private final Launch launch;
    private final Consumer<String> errorListener;
    private @Nullable ProcessLink link;
    /** Text that needs no answer. It goes out with the next question, which saves waking the program twice. */
    private String unsent = "";

    private int timesKilled;
    private String sent = "";
    private String received = "";
    private Optional<Failure> failure = Optional.empty();
    private long thinkingNanos;
    private String lastAnswer = "";
    private Duration thinkingLimit = FOR_EVER;

    /** {@code errorListener} receives the standard error as it arrives, on another thread. */
    public Program(Launch launch, Consumer<String> errorListener) {
        this.launch = launch;
        this.errorListener = errorListener;
    }

    /** Starts the program unless it is running. Returns true if this call started it. */
    public boolean start() throws IOException {
        if (link != null) {
            return false;
        }
        link = ProcessLink.start(launch, errorListener);
        unsent = "";
        lastAnswer = "";
        return true;
    }

    public Duration timeout() {
        return launch.timeout();
    }

    public void limitThinkingTime(Duration total) {
        thinkingLimit = total;
    }

    /** Returns the total time of its replies, except the first after each start, which includes starting up. */
    public Duration thinkingTime() {
        return Duration.ofNanos(thinkingNanos);
    }

    public boolean isOutOfTime() {
        return thinkingNanos >= thinkingLimit.toNanos();
    }

    public boolean startsWump() {
        return launch.relays().isPresent();
    }

    /** Queues text that needs no answer. */
    public void tell(String text) {
        unsent += text;
    }

    /** Sends a question as it is, and returns the line that answers it, or nothing if the program fails. */
    public Optional<String> ask(String question) {
        boolean answered = !lastAnswer.isEmpty();
        Duration limit = answered || launch.timeout().compareTo(TIME_TO_START) > 0 ? launch.timeout() : TIME_TO_START;
        sent = question;
        if (isOutOfTime()) {
            received = "";
            fail(Failure.Cause.TOO_SLOW, "used up the time for its whole run");
            return Optional.empty();
        }
        long start = link().nanos();
        try {
            link().write(unsent + question, limit);
            unsent = "";
            received = link().receive(END_OF_LINE, limit);
            lastAnswer = received;
            return Optional.of(received);
        } catch (LinkException e) {
            received = e.unfinished();
            fail(e.fault(), e.getMessage() + hint(e.fault(), question));
            return Optional.empty();
        } finally {
            thinkingNanos += answered ? link().nanos() - start : 0;
        }
    }

    /** Returns a hint for a failure's message: what the program last did, and the usual causes. */
    private String hint(Failure.Cause cause, String question) {
        if (link().relay().filter(relay -> !relay.wasStarted()).isPresent()) {
            return " (it never answered our wump; outside the sandbox, it must start \"wump\" by that name, and not as /usr/games/wump)"
                    + link().lastPrinted();
        } else if (cause != Failure.Cause.TOO_SLOW) {
            return "";
        } else if (!received.isEmpty()) {
            return " (it sent " + Text.quote(received) + " with no newline at the end)";
        }
        String seen = lastAnswer.isEmpty() ? "" : ", after it last sent " + Text.quote(lastAnswer);
        String advice = "";
        if (!question.endsWith("\n")) {
            advice =
                    " (perhaps it waits for more than the prompt, which has no newline, or it does not flush each reply)";
        } else if (lastAnswer.isEmpty()) {
            advice = " (perhaps it does not flush each line, or it is written for the other game, wump)";
        }
        return seen + link().lastPrinted() + advice;
    }

    /** Returns a warning if the program has given options to a {@link Relay}. */
    public Optional<String> warning() {
        return link == null ? Optional.empty() : link.relay().flatMap(Relay::warning);
    }

    /** Tells whether the program has sent more text after its last answer. */
    public boolean hasSentExtraOutput() {
        return !lastAnswer.isEmpty() && link().hasUnread();
    }

    /** Records a failure of the latest question, unless there is one already. {@code what} is like "exited". */
    public void fail(Failure.Cause cause, String what) {
        if (failure.isEmpty()) {
            boolean exitedCleanly = cause == Failure.Cause.EXITED && link().hasExitedCleanly();
            failure = Optional.of(new Failure(cause, what, sent, received, link().errors(), exitedCleanly));
        }
    }

    /** Returns and clears the recorded failure. If there was one, it also stops the program. */
    public Optional<Failure> takeFailure() {
        Optional<Failure> taken = failure;
        failure = Optional.empty();
        if (taken.isPresent()) {
            unsent = "";
            close();
        }
        return taken;
    }

    /** Sends any queued text, and stops the program. */
    @Override
    public synchronized void close() {
        if (link != null) {
            try {
                link.write(unsent, launch.timeout());
            } catch (LinkException notListening) {
                // Its games are already scored, so nothing is lost.
            }
            // A program that starts wump may start another game and never exit. Waiting for it each time would be slow.
            boolean neverExits = startsWump() && timesKilled >= MOST_TIMES_WAITED;
            link.close(neverExits ? SHORT_WAIT_MILLIS : ChildProcess.EXIT_WAIT_MILLIS);
            timesKilled = link.hasExitedCleanly() ? 0 : timesKilled + 1;
            link = null;
        }
    }

    private ProcessLink link() {
        return Objects.requireNonNull(link, "the program is not running");
    }
}
