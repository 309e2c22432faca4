package wumpus.bsd.hunter;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One numbered room: what was sensed in it, its tunnels, and its odds. */
final class Room {
    private final Chart chart;
    private final int number;
    private @Nullable Sight sight;
    private int visits;

    /** Makes a room of a chart, not yet seen. */
    Room(Chart chart, int number) {
        this.chart = chart;
        this.number = number;
    }

    /** Notes a visit. */
    void see(Sight latest) {
        sight = latest;
        visits++;
    }

    /** Returns its number, from 1. */
    int number() {
        return number;
    }

    /** Returns the number of turns spent in it. */
    int visits() {
        return visits;
    }

    /** Tells whether a draft was felt in it. */
    boolean breeze() {
        return sight != null && sight.draft();
    }

    /** Tells whether bats were heard in it. */
    boolean rustle() {
        return sight != null && sight.rustle();
    }

    /** Tells whether the Wumpus was smelled in it, on the latest visit. */
    boolean stench() {
        return sight != null && sight.stench();
    }

    /** Returns its known exits: all of them once it has been seen, and before that the two on the ring. */
    List<Integer> tunnels() {
        return sight != null ? sight.exits() : chart.ring().exits(number);
    }

    /** Returns the chance that it holds a pit, from the drafts in every room with a tunnel into it, and beyond. */
    double pitChance() {
        return chart.pits().chance(number);
    }

    /** Returns the chance that it holds bats. */
    double batsChance() {
        return chart.bats().chance(number);
    }

    /** Returns the chance that it holds the Wumpus, from every stench and miss so far. */
    double wumpusChance() {
        return chart.wumpus().chance(number);
    }

    /** Returns the chance that entering it is fatal, for a pit or for where its bats would drop the hunter. */
    double hazard() {
        return pitChance() * Chart.PIT_KILLS + (1 - pitChance()) * batsChance() * chart.flightRisk();
    }

    /** Returns the chance that entering it is fatal. */
    double risk() {
        return wumpusChance() + (1 - wumpusChance()) * hazard();
    }
}
