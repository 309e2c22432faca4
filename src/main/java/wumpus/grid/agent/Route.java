package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/** A walk through the cave: its steps, which may be none, and the room where it ends. */
public record Route(List<Direction> steps, Position end) {

    /** Returns the first move. There must be one. */
    public Action firstMove() {
        return Action.move(steps.get(0));
    }

    /** Lists the rooms that it enters, in order. */
    public List<Position> rooms() {
        List<Position> rooms = new ArrayList<>();
        Position room = end;
        for (int i = steps.size() - 1; i >= 0; i--) {
            rooms.add(room);
            room = room.step(steps.get(i).opposite());
        }
        Collections.reverse(rooms);
        return rooms;
    }
}
