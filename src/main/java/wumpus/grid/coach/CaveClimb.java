package wumpus.grid.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import wumpus.chance.Dice;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.proof.Leaps;
import wumpus.grid.player.Position;

/**
 * Searches by hill climbing for caves with many {@link Leaps}, which are too rare to find at random. It makes small
 * random changes to a cave, keeps those that do not lower its score, and sometimes keeps a worse one. Every release
 * must take the same steps, to find the same caves.
 */
final class CaveClimb {
    /** A climb can get stuck, so it starts again from a new cave after this many steps. */
    private static final int STEPS = 5_000;

    /** The higher this is, the less often a change for the worse is kept. */
    private static final double STRICTNESS = 4;

    private final int size;
    private final Dice dice;

    /** The rooms of the start and of each event. */
    private List<Position> rooms = List.of();

    private double score;
    private int steps;

    CaveClimb(int size, Dice dice) {
        this.size = size;
        this.dice = dice;
    }

    /** Tries one more cave, and returns it if it can be won, and takes at least some number of leaps. */
    Optional<Layout> step(int fewestLeaps) {
        boolean startsAgain = steps++ % STEPS == 0;
        List<Position> changed = startsAgain ? Layout.deal(size, dice).allRooms() : changed();
        Layout layout = Layout.of(size, changed);
        Leaps leaps = Leaps.in(layout);
        double newScore = leaps.win() ? leaps.count() : leaps.count() - 0.5;
        // StrictMath gives the same result on every machine.
        if (startsAgain || newScore >= score || dice.fraction() < StrictMath.exp(STRICTNESS * (newScore - score))) {
            rooms = changed;
            score = newScore;
        }
        return newScore >= fewestLeaps && leaps.win() ? Optional.of(layout) : Optional.empty();
    }

    /** Moves one or two things to random rooms. If such a room is taken, the two things change places. */
    private List<Position> changed() {
        List<Position> changed = new ArrayList<>(rooms);
        for (int moves = 1 + dice.below(2); moves > 0; moves--) {
            int thing = dice.below(changed.size());
            Position room = Position.numbered(dice.below(size * size), size);
            if (changed.contains(room)) {
                Collections.swap(changed, thing, changed.indexOf(room));
            } else {
                changed.set(thing, room);
            }
        }
        return changed;
    }
}
