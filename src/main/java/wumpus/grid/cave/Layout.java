package wumpus.grid.cave;

import java.util.ArrayList;
import java.util.List;
import wumpus.chance.Dice;
import wumpus.grid.player.Position;

/** Where everything is when a game starts: seven different rooms. The rope hangs in the start room. */
public record Layout(
        int size, Position start, Position wumpus, Position gold, List<Position> pits, List<Position> bats) {

    private static final int PLACES = 7;

    /** Puts the pairs in reading order, so that equal caves have equal layouts. */
    public Layout {
        pits = ordered(pits, size);
        bats = ordered(bats, size);
    }

    /** Deals a cave of the given size, all layouts being equally likely. */
    public static Layout deal(int size, Dice dice) {
        List<Position> rooms = new ArrayList<>(PLACES);
        while (rooms.size() < PLACES) {
            Position room = Position.numbered(dice.below(size * size), size);
            if (!rooms.contains(room)) {
                rooms.add(room);
            }
        }
        return new Layout(size, rooms.get(0), rooms.get(1), rooms.get(2), rooms.subList(3, 5), rooms.subList(5, 7));
    }

    private static List<Position> ordered(List<Position> pair, int size) {
        Position one = pair.get(0);
        Position other = pair.get(1);
        return one.index(size) < other.index(size) ? List.of(one, other) : List.of(other, one);
    }
}
