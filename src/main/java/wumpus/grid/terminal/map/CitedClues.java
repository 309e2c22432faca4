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

/** The symbols of the clues that proofs cite. The notes may lack them, after a miss or with {@code --no-notes}. */
public final class CitedClues {

    private final Map<Position, String> symbols = new HashMap<>();

    public CitedClues(List<Proof> proofs) {
        for (Proof proof : proofs) {
            for (Step step : proof.steps()) {
                step.clues().forEach(clue -> add(clue, proof));
                step.grounds().shotThrough().forEach(room -> add(room, Sign.SHOT.symbol()));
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
                                ? Sign.OLD_STENCH.symbol()
                                : Notes.symbol(percept));
            case MET -> add(clue.at(), (clue.thing() == Thing.GOLD ? Sign.GOLD_TAKEN : Sign.BATS_MET).symbol());
            case HIT -> clue.sources().forEach(room -> add(room, Sign.SHOT.symbol()));
            case SUPPOSED -> {}
        }
    }

    private void add(Position room, char symbol) {
        if (in(room).indexOf(symbol) < 0) {
            symbols.put(room, in(room) + symbol);
        }
    }
}
