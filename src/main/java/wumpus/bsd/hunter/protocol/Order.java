package wumpus.bsd.hunter.protocol;

import java.util.List;

/** A command to {@code wump}, with the reason for it. A move to a room that is no exit bumps the wall. */
public record Order(boolean isShot, List<Integer> rooms, String reason) {
    /** wump runs whatever comes after this many characters as another command. */
    public static final int LONGEST = 18;

    /** Returns a move. */
    public static Order move(int room, String reason) {
        return new Order(false, List.of(room), reason);
    }

    /** Returns a shot along a path. */
    public static Order shoot(List<Integer> path, String reason) {
        return new Order(true, path, reason);
    }

    /** Words a chance for a reason. */
    public static String percent(double chance) {
        return chance > 0 && chance < 0.005 ? "<1%" : Math.round(100 * chance) + "%";
    }

    /** Returns the line to send. */
    public String line() {
        StringBuilder line = new StringBuilder(isShot ? "s" : "m");
        rooms.forEach(room -> line.append(' ').append(room));
        return line.toString();
    }
}
