package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.List;

/**
 * One numbered room, as the hunter knows it at one moment.
 *
 * @param tunnels its known exits
 * @param visits the turns spent in it
 * @param sniffed whether the hunter has visited it since the Wumpus could last have moved
 * @param breeze whether the hunter felt a breeze in it, which {@code wump} calls a draft: an exit leads to a pit
 * @param rustle whether the hunter heard a rustle in it: an exit leads to bats
 * @param stench whether the Wumpus was smelled in it, on the latest visit
 * @param hazard the chance of dying from a pit or bats on entering it
 */
public record Room(
        int number,
        List<Integer> tunnels,
        int visits,
        boolean sniffed,
        boolean breeze,
        boolean rustle,
        boolean stench,
        double pitChance,
        double batsChance,
        double wumpusChance,
        double hazard) {
    /** Lists what the hunter sensed in this room. The list is empty for a room that was never visited. */
    public List<String> senses() {
        List<String> senses = new ArrayList<>();
        if (breeze) {
            senses.add("breeze");
        }
        if (rustle) {
            senses.add("rustle");
        }
        if (stench && sniffed) {
            senses.add("stench");
        }
        return senses;
    }

    /** Returns the chance of dying on entering it, from the Wumpus, a pit or bats. */
    public double risk() {
        return wumpusChance + (1 - wumpusChance) * hazard;
    }

    public boolean is(Room other) {
        return number == other.number;
    }
}
