package wumpus.bsd.hunter.policy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Room;
import wumpus.bsd.hunter.protocol.Order;

/** A simple hunter: it shoots into an exit that may well hold the Wumpus, and otherwise takes the safest exit. */
final class GreedyHunter implements Hunter {
    private static final double SHOOT_ABOVE = 0.2;
    private static final double LAST_ARROW_ABOVE = 0.5;
    /** Without this it would walk back and forth between two safe rooms for ever. */
    private static final double COST_OF_A_VISIT = 0.02;

    @Override
    public Order decide(Chart chart) {
        Room likeliest = Collections.max(chart.exits(), Comparator.comparingDouble(Room::wumpusChance));
        if (likeliest.wumpusChance() > (chart.arrows() == 1 ? LAST_ARROW_ABOVE : SHOOT_ABOVE)) {
            return Order.shoot(List.of(likeliest.number()), "the Wumpus is likely enough there");
        }
        Room safest = Collections.min(
                chart.exits(), Comparator.comparingDouble(room -> room.risk() + COST_OF_A_VISIT * room.visits()));
        return Order.move(safest.number(), "the safest exit, preferring rooms with fewer visits");
    }
}
