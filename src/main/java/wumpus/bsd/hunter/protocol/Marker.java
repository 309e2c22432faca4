package wumpus.bsd.hunter.protocol;

import java.util.EnumSet;
import java.util.Set;

/** An event, with the words that show it in every version of {@code wump}. Shorter words could match other text. */
public enum Marker {
    WON("*thwock!*"),
    SHOT_SELF("*Thwack!*"),
    FELL("*AAAUUUU"),
    EATEN("*ROAR* *chomp*"),
    OUT_OF_ARROWS("last arrow"),
    SURVIVED_PIT("rocky outcrop"),
    CARRIED("*flap*"),
    BUMPED("*Oof!*"),
    WOKE_WUMPUS("awaken the wumpus"),
    ASTRAY("*thunk*"),
    STOPPED_IN_THIRD("*twaaaaaang*"),
    STOPPED_IN_FOURTH("arrow wavers");

    private final String words;

    Marker(String words) {
        this.words = words;
    }

    public static Set<Marker> in(String text) {
        Set<Marker> found = EnumSet.noneOf(Marker.class);
        for (Marker marker : values()) {
            if (text.contains(marker.words)) {
                found.add(marker);
            }
        }
        return found;
    }
}
