package wumpus.bsd.hunter;

import java.util.Optional;
import java.util.Set;
import wumpus.bsd.hunter.protocol.Marker;

/**
 * What a hunt came to. The hunter knows nothing of tallies, so the command turns this into an outcome.
 *
 * @param loss the cause of the loss, or nothing for a win
 */
public record HuntResult(Optional<String> loss, int commands) {
    /** Judges a reply that ends the game. Being eaten does, even where {@code wump} would play on. */
    public static HuntResult of(Set<Marker> markers, int commands) {
        boolean won = markers.contains(Marker.WON) && !markers.contains(Marker.EATEN);
        return new HuntResult(won ? Optional.empty() : Optional.of(cause(markers)), commands);
    }

    private static String cause(Set<Marker> markers) {
        if (markers.contains(Marker.CARRIED)) {
            return "bats";
        } else if (markers.contains(Marker.EATEN)) {
            return "wumpus";
        } else if (markers.contains(Marker.FELL)) {
            return "pit";
        } else if (markers.contains(Marker.SHOT_SELF)) {
            return "own-arrow";
        }
        return markers.contains(Marker.OUT_OF_ARROWS) ? "arrows" : "other";
    }
}
