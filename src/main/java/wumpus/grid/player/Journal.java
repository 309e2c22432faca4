package wumpus.grid.player;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the player has done and been told in one game, up to some turn. A journal never changes. Each turn makes a
 * new one that points to the one before, so adding a turn is fast however long the game is.
 */
public final class Journal {
    private final int size;
    private final int turn;
    private final @Nullable Journal previous;
    private final @Nullable Action action;
    private final Observation now;
    private final Position start;

    private Journal(int size, @Nullable Journal previous, @Nullable Action action, Observation now) {
        this.size = size;
        this.turn = previous == null ? 0 : previous.turn + 1;
        this.previous = previous;
        this.action = action;
        this.now = now;
        this.start = previous == null ? now.room() : previous.start;
    }

    /** Opens the journal of a game in a cave of the given size. */
    public static Journal start(int size, Observation first) {
        return new Journal(size, null, null, first);
    }

    /** Returns this journal with one more turn. */
    public Journal then(Action taken, Observation result) {
        return new Journal(size, this, taken, result);
    }

    /** Returns the number of rooms along a side of the cave. */
    public int size() {
        return size;
    }

    /** Returns the number of actions so far. */
    public int turn() {
        return turn;
    }

    /** Returns the latest observation. */
    public Observation now() {
        return now;
    }

    /** Returns the room where the player is. */
    public Position room() {
        return now.room();
    }

    /** Returns the room where the player started, and where the rope hangs. */
    public Position rope() {
        return start;
    }

    /** Returns the latest action. There must have been one. */
    public Action lastAction() {
        return Objects.requireNonNull(action, "no action yet");
    }

    /** Returns the journal as it was before the latest action. There must have been one. */
    public Journal before() {
        return Objects.requireNonNull(previous, "no action yet");
    }

    /** Returns the journal as it stood at each turn from {@code first} to now, oldest first. */
    public List<Journal> from(int first) {
        Journal[] pages = new Journal[Math.max(0, turn - first + 1)];
        for (Journal page = this; page != null && page.turn >= first; page = page.previous) {
            pages[page.turn - first] = page;
        }
        return Arrays.asList(pages);
    }

    /** Tells whether the game has ended. */
    public boolean isOver() {
        return now.ending().isPresent();
    }

    /** Tells whether the game has ended in a win. */
    public boolean isWon() {
        return now.ending().orElse(null) == Ending.WON;
    }

    /** Returns why the rules would refuse an action now, or nothing if they allow it. */
    public Optional<Refusal> refusal(Action wanted) {
        if (wanted.isShot()) {
            return now.arrows() > 0 ? Optional.empty() : Optional.of(Refusal.NO_ARROWS);
        }
        return now.room().step(wanted.direction()).isInside(size) ? Optional.empty() : Optional.of(Refusal.WALL);
    }
}
