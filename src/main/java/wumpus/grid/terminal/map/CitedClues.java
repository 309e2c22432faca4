package wumpus.grid.terminal.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * The symbols of the clues that proofs cite. The notes may have lost them: to the kill, to a miss, or to
 * {@code --no-notes}.
 */
public final class CitedClues {
    /** For the rooms that an arrow flew through, or was aimed through. */
    private static final char ARROW = '-';
    /** For the room where the player took the gold. */
    private static final char GOLD = 'G';

    private final Map<Position, String> symbols = new HashMap<>();

    public CitedClues(List<Proof> proofs) {
        for (Proof proof : proofs) {
            for (Step step : proof.steps()) {
                step.clues().forEach(clue -> add(clue, proof));
                step.grounds().shotThrough().forEach(room -> add(room, ARROW));
            }
        }
    }

    /** Returns the symbols for a room, one character each. */
    public String in(Position room) {
        return symbols.getOrDefault(room, "");
    }

    private void add(Clue clue, Proof proof) {
        Percept percept = clue.thing().percept();
        switch (clue.kind()) {
            case SENSED ->
                add(
                        clue.at(),
                        percept == Percept.STENCH && clue.thing() != proof.wumpus()
                                ? Notes.STALE_STENCH
                                : Notes.symbol(percept));
            case MET -> add(clue.at(), clue.thing() == Thing.GOLD ? GOLD : Notes.BATS_MET);
            case HIT -> clue.sources().forEach(room -> add(room, ARROW));
            case SUPPOSED -> {}
        }
    }

    private void add(Position room, char symbol) {
        if (in(room).indexOf(symbol) < 0) {
            symbols.put(room, in(room) + symbol);
        }
    }
}
