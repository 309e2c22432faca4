package wumpus.bsd.hunter;

/** Something that bears on where the Wumpus is. Clues hold in the order they came, as it may move between them. */
sealed interface Clue {
    /** Changes a sketch's weights to take this clue in. */
    void apply(Sketch sketch);

    /** The hunter stood in a room, and smelled the Wumpus or did not. */
    record Sniff(int room, boolean stench) implements Clue {
        @Override
        public void apply(Sketch sketch) {
            sketch.sniff(room, stench);
        }
    }

    /** A room was tried with some chance, by an arrow or by the hunter passing through, and the Wumpus was not found. */
    record Vacant(int room, double tried) implements Clue {
        @Override
        public void apply(Sketch sketch) {
            sketch.vacate(room, tried);
        }
    }

    /** The Wumpus took a random exit, with some chance. */
    record Stir(double chance) implements Clue {
        @Override
        public void apply(Sketch sketch) {
            sketch.stir(chance);
        }
    }
}
