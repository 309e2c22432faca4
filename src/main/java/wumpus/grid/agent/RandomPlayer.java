package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.chance.Dice;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;

/** The weakest agent. It picks any legal move or shot at random, but does not shoot once the Wumpus is dead. */
public record RandomPlayer(Dice dice) implements Player {
    @Override
    public Optional<Action> choose(Journal journal) {
        List<Action> actions = new ArrayList<>(Action.ALL);
        actions.removeIf(action -> journal.refusal(action).isPresent()
                || (action.isShot() && !journal.now().wumpusAlive()));
        return Optional.of(dice.pick(actions));
    }
}
