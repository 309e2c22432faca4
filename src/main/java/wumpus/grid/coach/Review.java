package wumpus.grid.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.agent.Planner;
import wumpus.grid.player.Journal;

/** Every risk taken in a game, oldest first. Each is judged only by what the player knew at the time. */
public record Review(Journal journal, List<Risk> risks) {
    /** Estimating a guess's chance of winning is slow, so it is done only for this many of the latest guesses. */
    private static final int GUESSES_WEIGHED = 12;

    /** Reviews a game, finished or not. */
    public static Review of(Journal journal) {
        Planner planner = new Planner();
        List<Risk> risks = new ArrayList<>();
        for (Journal turn : journal.from(1)) {
            Risk.in(turn, planner).ifPresent(risks::add);
        }
        return new Review(journal, List.copyOf(risks));
    }

    /** Returns the risk that lost the game, if it was lost. It is the last one, as only a risk can lose. */
    public Optional<Risk> fatal() {
        return journal.isOver() && !journal.isWon() ? Optional.of(risks.get(risks.size() - 1)) : Optional.empty();
    }

    /** Counts the needless risks, or the forced guesses. */
    public long count(boolean needless) {
        return risks.stream().filter(taken -> taken.needless() == needless).count();
    }

    /** Tells whether a forced guess is recent enough to have its chance of winning estimated. */
    boolean isRecent(Risk guess) {
        return risks.stream()
                        .filter(other -> !other.needless() && other.turn() > guess.turn())
                        .count()
                < GUESSES_WEIGHED;
    }
}
