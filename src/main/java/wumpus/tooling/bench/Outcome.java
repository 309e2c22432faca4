package wumpus.tooling.bench;

import java.util.Optional;

/**
 * How one game went.
 *
 * @param loss the cause of the loss, or nothing for a win
 */
public record Outcome(Optional<String> loss, int actions) {
    /** The cause of loss for an agent that used all the actions allowed, and had not finished. */
    public static final String ACTION_CAP = "action-cap";

    public static Outcome won(int actions) {
        return new Outcome(Optional.empty(), actions);
    }

    public static Outcome lost(String cause, int actions) {
        return new Outcome(Optional.of(cause), actions);
    }
}
