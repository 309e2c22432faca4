package wumpus.grid.agent;

import java.util.Optional;
import wumpus.grid.player.Action;
import wumpus.grid.player.Position;

/**
 * What the AI would do now, and why.
 *
 * @param action the next action
 * @param place the room that it is going to; for a gamble, the room to gamble from
 * @param finalAction the shot or the risky step that it will take there, if any
 */
public record Advice(Action action, Purpose purpose, Position place, Optional<Action> finalAction) {
    /** What the action is for. Only a gamble has any risk. */
    public enum Purpose {
        GO_HOME,
        SURE_SHOT,
        GET_GOLD,
        FIND_WUMPUS,
        EXPLORE,
        GAMBLE
    }

    /** Returns the advice to walk a route of at least one step. */
    static Advice toWalk(Route route, Purpose purpose) {
        return new Advice(route.firstMove(), purpose, route.end(), Optional.empty());
    }

    /** Returns the advice to walk a route, perhaps of no steps, and act at its end. */
    static Advice toAct(Route route, Action finalAction, Purpose purpose) {
        Action next = route.steps().isEmpty() ? finalAction : route.firstMove();
        return new Advice(next, purpose, route.end(), Optional.of(finalAction));
    }
}
