package wumpus.bsd.hunter;

import java.util.List;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.chance.SplitMix;

/** Writes what wump says, for tests. */
public final class Talk {
    public static final String BANNER = """
            Instructions? (y-n)\s
            You're in a cave with 20 rooms and 3 tunnels leading from each room.
            There are 3 bats and 3 pits scattered throughout the cave, and your
            quiver holds 5 custom super anti-evil Wumpus arrows.  Good luck.
            """;
    public static final String AGAIN = "\nCare to play another game? (y-n) ";

    private Talk() {}

    public static String room(int room, String senses, int a, int b, int c) {
        return "\nYou are in room %d of the cave, and have 1 arrow left.\n%s\nThere are tunnels to rooms %d, %d, and %d.\nMove or shoot? (m-s) "
                .formatted(room, senses, a, b, c);
    }

    public static RoomDescription description(int room, String senses, Integer... exits) {
        return new RoomDescription(
                room,
                5,
                senses.contains("rustle"),
                senses.contains("draft"),
                senses.contains("stench"),
                List.of(exits));
    }

    public static Chart chart(RoomDescription first) {
        return new Chart(new Banner(20, 3, 3, 3), first, Experience.DEBIAN, new SplitMix(1));
    }
}
