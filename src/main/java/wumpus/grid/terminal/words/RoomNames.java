package wumpus.grid.terminal.words;

import java.util.List;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** How a text names rooms. */
public interface RoomNames {
    /** By row and column. */
    RoomNames IN_FULL = Position::toString;

    String of(Position room);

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
