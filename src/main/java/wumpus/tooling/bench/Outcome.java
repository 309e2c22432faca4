package wumpus.tooling.bench;

import java.util.Optional;

/**
 * How one game went.
 *
 * @param loss the cause of the loss, or nothing for a win
 */
public record Outcome(Optional<String> loss, int actions) {
    public static Outcome won(int actions) {
        return new Outcome(Optional.empty(), actions);
    }

    public static Outcome lost(String cause, int actions) {
        return new Outcome(Optional.of(cause), actions);
    }
}
