package wumpus.grid.player;

import java.util.Locale;
import java.util.Optional;

/** What a program was doing when it was stopped for taking too many actions. */
public enum Habit {
    WALKING_INTO_A_WALL,
    FIRING_WITH_NO_ARROWS,
    PACING,
    WANDERING;

    private static final int TURNS_WATCHED = 100;
    private static final int FEW_ROOMS = 8;

    /** Finds the habit from the latest turns. {@code refusal} says why the last action was refused, if it was. */
    public static Habit of(Journal journal, Optional<Refusal> refusal) {
        if (refusal.isPresent()) {
            return refusal.get() == Refusal.WALL ? WALKING_INTO_A_WALL : FIRING_WITH_NO_ARROWS;
        }
        long rooms = journal.from(Math.max(0, journal.turn() - TURNS_WATCHED)).stream()
                .map(page -> page.room())
                .distinct()
                .count();
        return rooms <= FEW_ROOMS ? PACING : WANDERING;
    }

    /** Returns the words for it, such as "walking into a wall". */
    public String phrase() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
