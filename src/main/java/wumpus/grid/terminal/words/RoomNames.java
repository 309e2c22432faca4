package wumpus.grid.terminal.words;

import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** How a text names rooms. */
public interface RoomNames {
    /** By row and column. */
    RoomNames IN_FULL = Position::toString;

    /** By row and column, on the full screen. */
    RoomNames ON_SCREEN = new RoomNames() {
        @Override
        public String of(Position room) {
            return room.toString();
        }

        @Override
        public boolean areOnTheFullScreen() {
            return true;
        }
    };

    String of(Position room);

    /** Returns the label that the map gives to a group of rooms, if it gives one. */
    default Optional<String> ofGroup(List<Position> rooms) {
        return Optional.empty();
    }

    /** Tells whether the reader can walk to a room by pointing at it, and so needs no first step. */
    default boolean areOnTheFullScreen() {
        return areOnAMap();
    }

    /** Tells whether the reader has a map on which the rooms are lit, so that many can be described as a group. */
    default boolean areOnAMap() {
        return false;
    }

    /** Lists rooms. If their names contain commas, only the conjunction separates them. */
    default String list(List<Position> rooms, String conjunction) {
        List<String> words = rooms.stream().map(this::of).sorted().toList();
        return words.stream().anyMatch(word -> word.contains(","))
                ? String.join(" " + conjunction + " ", words)
                : Text.list(words, conjunction);
    }
}
