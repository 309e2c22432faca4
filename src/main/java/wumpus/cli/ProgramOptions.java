package wumpus.cli;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;

/** The flags that make an outside program the player. */
final class ProgramOptions {
    @Option(
            names = "--command",
            paramLabel = "CMD",
            converter = Converters.CommandWords.class,
            description = "Your own agent. It runs with your permissions. See docs/your-agent.md.")
    private Converters.@Nullable Words command;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description = "Time limit for a reply. Default: 2, and 10 for its first. 0 waits for ever.")
    private @Nullable Duration timeout;

    /** Returns the way to run the program, if one is named. */
    Optional<Launch> launch() {
        return command == null ? Optional.empty() : Optional.of(Launch.of(command.list(), timeout()));
    }

    Duration timeout() {
        return timeout == null ? Program.DEFAULT_TIMEOUT : timeout;
    }

    boolean hasTimeout() {
        return timeout != null;
    }
}
