package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.chance.Dice;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;

/** The floor for any agent: picks evenly among the legal moves and shots, and stops shooting after the kill. */
public record RandomPlayer(Dice dice) implements Player {
    @Override
    public Optional<Action> choose(Journal journal) {
        List<Action> actions = new ArrayList<>(Action.ALL);
        actions.removeIf(action -> journal.refusal(action).isPresent()
                || (action.isShot() && !journal.now().wumpusAlive()));
        return Optional.of(dice.pick(actions));
    }
}
