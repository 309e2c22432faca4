package wumpus.tooling.link;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.text.Text;

/**
 * A command that has been run to its end with no input, such as a compiler.
 *
 * @param fault how it failed, such as "exited with code 1", or nothing
 * @param wasKilled whether it ran out of time, or passed one of the {@link Limits}
 * @param output the start of all that it wrote, without control characters
 * @param errors the end of its standard error
 */
public record Job(Optional<String> fault, boolean wasKilled, String output, String errors) {
    private static final int MOST_CHARACTERS = 1 << 17;
    private static final int END_WAIT_MILLIS = 2_000;

    /** Runs a command, and kills it when its time is up. */
    public static Job run(Launch launch) throws IOException {
        ChildProcess child = ChildProcess.start(launch, Optional.empty());
        StringBuilder output = new StringBuilder();
        Consumer<String> keep = piece -> {
            synchronized (output) {
                output.append(output.length() < MOST_CHARACTERS ? piece : "");
            }
        };
        List<OutputReader> readers = List.of(
                new OutputReader(child.process().getInputStream(), keep),
                new OutputReader(child.process().getErrorStream(), keep));
        Optional<String> fault =
                Optional.of("took over " + Text.count(launch.timeout().toSeconds(), "second"));
        boolean wasKilled = true;
        try {
            child.process().getOutputStream().close();
            while (!child.exitsWithin(ProgramClock.STEP_MILLIS)) {
                if (child.hasReached(launch.timeout().toNanos())) {
                    break;
                }
            }
            if (!child.process().isAlive()) {
                child.look();
                wasKilled = child.passedLimit().isPresent();
                fault = child.process().exitValue() == 0 && !wasKilled
                        ? Optional.empty()
                        : Optional.of(child.describeExit());
                readers.forEach(reader -> reader.awaitEnd(END_WAIT_MILLIS));
            }
        } finally {
            child.stop(0);
        }
        String errors = readers.get(1).text();
        synchronized (output) {
            return new Job(fault, wasKilled, output.toString(), errors);
        }
    }
}
