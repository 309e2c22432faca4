package wumpus.bsd.hunter;

import java.util.Optional;
import java.util.Set;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.protocol.Marker;

/**
 * The result of a hunt.
 *
 * @param loss the cause of the loss, or nothing for a win
 * @param experience what this game and the earlier ones have shown of the opponent's rules
 */
public record HuntResult(Optional<String> loss, int commands, Experience experience) {
    /** Returns the cause of the loss, or nothing for a win. Being eaten is a loss even if {@code wump} continues. */
    static Optional<String> loss(Set<Marker> markers) {
        boolean won = markers.contains(Marker.WON) && !markers.contains(Marker.EATEN);
        return won ? Optional.empty() : Optional.of(cause(markers));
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
