package wumpus.tooling.link;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.text.Text;

/**
 * A command that has been run to its end with no input, such as a compiler.
 *
 * @param fault how it failed, such as "exited with code 1", or nothing
 * @param wasKilled whether it ran out of time, or exceeded one of the {@link Limits}
 * @param wasKilledFromOutside whether something else killed it, as the system does when it lacks memory
 * @param output the start of all that it wrote, without control characters
 * @param errors the end of its standard error
 */
public record Job(
        Optional<String> fault, boolean wasKilled, boolean wasKilledFromOutside, String output, String errors) {
    private static final int MOST_CHARACTERS = 1 << 17;
    private static final int END_WAIT_MILLIS = 2_000;
    private static final int EXIT_CODE_OF_SIGKILL = 128 + 9;

    /** Runs a command, and kills it when its time is up. */
    @SuppressWarnings("JdkObsolete")
    public static Job run(Launch launch) throws IOException {
        ChildProcess child = ChildProcess.start(launch, Optional.empty());
        // Two threads write to it, and a StringBuffer is thread-safe.
        StringBuffer output = new StringBuffer();
        Consumer<String> keep = piece -> output.append(output.length() < MOST_CHARACTERS ? piece : "");
        OutputReader printed = new OutputReader(child.process().getInputStream(), keep);
        OutputReader errors = new OutputReader(child.process().getErrorStream(), keep);
        try {
            child.process().getOutputStream().close();
            while (!child.exitsWithin(ProgramClock.SAMPLE_MILLIS)) {
                if (child.hasReached(launch.timeout().toNanos())) {
                    String fault = "took over " + Text.count(launch.timeout().toSeconds(), "second");
                    return new Job(Optional.of(fault), true, false, output.toString(), errors.text());
                }
            }
            child.sample();
            printed.awaitEnd(END_WAIT_MILLIS);
            errors.awaitEnd(END_WAIT_MILLIS);
            boolean wasKilled = child.isOverLimit();
            boolean failed = wasKilled || child.process().exitValue() != 0;
            Optional<String> fault = failed ? Optional.of(child.describeExit()) : Optional.empty();
            boolean fromOutside = !wasKilled && child.process().exitValue() == EXIT_CODE_OF_SIGKILL;
            return new Job(fault, wasKilled, fromOutside, output.toString(), errors.text());
        } finally {
            child.stop(0);
        }
    }
}
