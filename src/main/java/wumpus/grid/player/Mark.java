package wumpus.grid.player;

import java.util.Optional;

/** A guess that the player can write on a room of the map. The game never checks it. */
public enum Mark {
    PIT,
    BATS,
    WUMPUS,
    SAFE,
    ROPE;

    /**
     * Returns the next mark in the cycle. A visited room switches between the rope and no mark. Any other room goes
     * through pit, bats, Wumpus, safe and no mark.
     */
    public static Optional<Mark> after(Optional<Mark> mark, boolean visited) {
        if (visited) {
            return mark.equals(Optional.of(ROPE)) ? Optional.empty() : Optional.of(ROPE);
        }
        if (mark.isEmpty()) {
            return Optional.of(PIT);
        }
        return switch (mark.get()) {
            case PIT -> Optional.of(BATS);
            case BATS -> Optional.of(WUMPUS);
            case WUMPUS -> Optional.of(SAFE);
            case SAFE, ROPE -> Optional.empty();
        };
    }

    /** Tells whether the marked thing could still kill the player. */
    public boolean isDeadly(Observation now) {
        return this == PIT || this == BATS || (this == WUMPUS && now.wumpusAlive());
    }
}
