package wumpus.bsd.hunter.belief;

/** A fact about where the Wumpus is. Clues must be applied in order, because it may move between them. */
public sealed interface Clue {
    /** Updates a sample's weights for this clue. */
    void apply(CaveSample sample);

    /** The hunter stood in a room, and smelled the Wumpus or did not. */
    record Sniff(int room, boolean stench) implements Clue {
        @Override
        public void apply(CaveSample sample) {
            sample.sniff(room, stench);
        }
    }

    /** The Wumpus was not found in a room. {@code tried} is the chance that an arrow or the hunter really got there. */
    record NotFound(int room, double tried) implements Clue {
        @Override
        public void apply(CaveSample sample) {
            sample.ruleOut(room, tried);
        }
    }

    /** The Wumpus took a random exit, with some chance. */
    record WumpusMove(double chance) implements Clue {
        @Override
        public void apply(CaveSample sample) {
            sample.moveWumpus(chance);
        }
    }
}
