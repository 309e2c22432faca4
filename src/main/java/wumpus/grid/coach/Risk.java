package wumpus.grid.coach;

import java.util.Optional;
import wumpus.grid.agent.Planner;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;

/**
 * A risk that the player took: a step into a room not proven safe, or a shot at a living Wumpus not proven to hit.
 *
 * @param after the journal just after the risk
 * @param needless whether something safe would have made progress; if not, it was a forced guess
 */
public record Risk(Journal after, boolean needless) {
    public int turn() {
        return after.turn();
    }

    /** Judges a journal's latest action by what the player knew before it. Returns nothing if it had no risk. */
    static Optional<Risk> in(Journal turn, Planner planner) {
        Journal before = turn.before();
        Belief belief = planner.belief(before);
        Position from = before.room();
        Action action = turn.lastAction();
        boolean safe = action.isShot()
                ? !before.now().wumpusAlive() || Odds.isCertain(belief.hitChance(from, action.direction()))
                : belief.at(from.step(action.direction())).isSafe();
        return safe
                ? Optional.empty()
                : Optional.of(new Risk(turn, planner.adviseSafely(before).isPresent()));
    }
}
