package wumpus.bsd.hunter;

import java.util.List;
import wumpus.chance.Dice;

/** The hunters on offer. */
public enum Strategy {
    BEST,
    GREEDY,
    RANDOM;

    /** Returns a hunter for one game, with dice of its own. */
    Hunter hunter(Dice dice) {
        return switch (this) {
            case BEST -> BestHunter.fitted();
            case GREEDY -> new GreedyHunter();
            case RANDOM ->
                chart -> {
                    int exit = dice.pick(chart.exits()).number();
                    return dice.chance(1, 2)
                            ? Order.move(exit, "a random move")
                            : Order.shoot(List.of(exit), "a random shot");
                };
        };
    }
}
