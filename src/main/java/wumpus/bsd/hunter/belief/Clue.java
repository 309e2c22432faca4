package wumpus.bsd.hunter.belief;

/** Something that bears on where the Wumpus is. Clues hold in the order they came, as it may move between them. */
public sealed interface Clue {
    /** Changes a sample's weights to take this clue in. */
    void apply(CaveSample sample);

    /** The hunter stood in a room, and smelled the Wumpus or did not. */
    record Sniff(int room, boolean stench) implements Clue {
        @Override
        public void apply(CaveSample sample) {
            sample.sniff(room, stench);
        }
    }

    /** A room was tried with some chance, by an arrow or by the hunter passing through, and the Wumpus was not found. */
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
