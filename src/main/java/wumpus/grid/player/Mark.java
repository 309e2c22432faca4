package wumpus.grid.player;

import java.util.Optional;

/** What she can pencil on a room. The game never checks a mark. */
public enum Mark {
    PIT,
    BATS,
    WUMPUS,
    ROPE;

    /** Returns the mark that follows another, or none: rope on a visited room, and else each danger in turn. */
    public static Optional<Mark> after(Optional<Mark> mark, boolean visited) {
        if (visited) {
            return mark.equals(Optional.of(ROPE)) ? Optional.empty() : Optional.of(ROPE);
        }
        return mark.isEmpty()
                ? Optional.of(PIT)
                : switch (mark.get()) {
                    case PIT -> Optional.of(BATS);
                    case BATS -> Optional.of(WUMPUS);
                    case WUMPUS, ROPE -> Optional.empty();
                };
    }

    /** Tells whether what it stands for could still kill her. */
    public boolean isDeadly(Observation now) {
        return this != ROPE && (this != WUMPUS || now.wumpusAlive());
    }
}
