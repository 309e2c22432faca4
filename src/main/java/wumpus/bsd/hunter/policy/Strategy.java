package wumpus.bsd.hunter.policy;

import java.util.List;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.chance.Dice;

/** The hunters that a user can choose. */
public enum Strategy {
    BEST,
    GREEDY,
    RANDOM;

    /** Returns a hunter for one game, with dice of its own. */
    public Hunter hunter(Dice dice) {
        return switch (this) {
            case BEST -> BestHunter.fitted();
            case GREEDY -> new GreedyHunter();
            case RANDOM ->
                chart -> {
                    int exit = dice.pick(chart.description().exits());
                    return dice.chance(1, 2)
                            ? Order.move(exit, "a random move")
                            : Order.shoot(List.of(exit), "a random shot");
                };
        };
    }
}
