package wumpus.bsd.hunter.protocol;

import java.util.List;

/** A command to {@code wump}, with the reason for it. A move to a room that is not an exit bumps the wall. */
public record Order(boolean isShot, List<Integer> rooms, String reason) {
    /** The longest line to send. wump would read any further characters as another command. */
    public static final int LONGEST = 18;

    public static Order move(int room, String reason) {
        return new Order(false, List.of(room), reason);
    }

    public static Order shoot(List<Integer> path, String reason) {
        return new Order(true, path, reason);
    }

    /** Formats a chance as "25%", or as "&lt;1%" if it is tiny but not zero. */
    public static String percent(double chance) {
        return chance > 0 && chance < 0.005 ? "<1%" : Math.round(100 * chance) + "%";
    }

    public String line() {
        StringBuilder line = new StringBuilder(isShot ? "s" : "m");
        rooms.forEach(room -> line.append(' ').append(room));
        return line.toString();
    }
}
