package wumpus.bsd.hunter.protocol;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers announced at the start of a game. There may be fewer than {@code pits} pits, as two can share a room. */
public record Banner(int rooms, int tunnels, int bats, int pits) {
    /** The chance that walking into a pit is fatal. */
    public static final double PIT_KILLS = 5.0 / 6;

    private static final int MAX_ROOMS = 250;
    private static final int MAX_TUNNELS = 25;
    private static final Pattern COUNTS = Pattern.compile(
            "with (\\d{1,9}) rooms and (\\d{1,9}) tunnels[^.]{0,99}\\.\\s{1,9}There (?:are|is) (-?\\d{1,9}) bats? and (-?\\d{1,9}) pit");

    /** Reads the counts from a game's opening text. */
    public static Banner parse(String text) throws UnreadableException {
        Matcher counts = COUNTS.matcher(text);
        if (!counts.find()) {
            throw new UnreadableException("it gave no counts of rooms and hazards");
        }
        int rooms = Integer.parseInt(counts.group(1));
        int tunnels = Integer.parseInt(counts.group(2));
        if (rooms > MAX_ROOMS || tunnels < 2 || tunnels > MAX_TUNNELS || tunnels >= rooms) {
            throw new UnreadableException("no cave has " + rooms + " rooms with " + tunnels + " tunnels each");
        }
        return new Banner(rooms, tunnels, hazards(counts.group(3), rooms), hazards(counts.group(4), rooms));
    }

    /**
     * Guesses whether this is a hard game. {@code wump} does not say so, but a hard game has more bats and more pits.
     */
    public boolean looksHard() {
        return bats > 3 && pits > 3;
    }

    /** Estimates the chance of dying when carried by bats. If they drop the player among bats, the flight goes on. */
    public double flightRisk() {
        double pitShare = 1 - StrictMath.pow(1 - 1.0 / rooms, pits);
        return Math.min(1, (pitShare * rooms * PIT_KILLS + 1) / (rooms - bats * (1 - pitShare)));
    }

    private static int hazards(String count, int rooms) {
        return Math.max(0, Math.min(rooms / 2, Integer.parseInt(count)));
    }
}
