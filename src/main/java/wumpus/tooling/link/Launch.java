package wumpus.tooling.link;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.console.Shell;

/**
 * How to run a program.
 *
 * @param folder where it runs, if not in the current folder
 * @param timeout the time that it may take for one reply
 * @param variables extra environment variables
 * @param relays where to make its {@link Relay}, if the program starts {@code wump} itself
 */
public record Launch(
        List<String> command,
        Optional<Path> folder,
        Duration timeout,
        Map<String, String> variables,
        Optional<Sandbox.View> sandbox,
        Optional<Workspace> relays) {
    /** Returns a launch in the current folder, with no sandbox. */
    public static Launch of(List<String> command, Duration timeout) {
        return new Launch(command, Optional.empty(), timeout, Map.of(), Optional.empty(), Optional.empty());
    }

    public Launch running(List<String> other) {
        return new Launch(other, folder, timeout, variables, sandbox, relays);
    }

    public Launch in(Path other) {
        return new Launch(command, Optional.of(other), timeout, variables, sandbox, relays);
    }

    public Launch withVariables(Map<String, String> other) {
        return new Launch(command, folder, timeout, other, sandbox, relays);
    }

    public Launch inside(Optional<Sandbox.View> other) {
        return new Launch(command, folder, timeout, variables, other, relays);
    }

    public Launch startingWump(Workspace forRelays) {
        return new Launch(command, folder, timeout, variables, sandbox, Optional.of(forRelays));
    }

    /** Returns the arguments that name this command and its timeout, each after a space. */
    public String arguments() {
        String seconds = timeout.equals(Program.FOR_EVER)
                ? "0"
                : BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
        return " --command " + Shell.quote(Shell.join(command))
                + (timeout.equals(Program.DEFAULT_TIMEOUT) ? "" : " --timeout " + seconds);
    }
}
