package wumpus.grid.agent;

import java.util.List;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/** A walk through the cave: its steps, which may be none, and the room where it ends. */
public record Route(List<Direction> steps, Position end) {
    /** Returns the first move, or {@code finalAction} if the route has no steps. */
    Action firstMoveOr(Action finalAction) {
        return steps.isEmpty() ? finalAction : firstMove();
    }

    /** Returns the first move. There must be one. */
    public Action firstMove() {
        return Action.move(steps.get(0));
    }
}
