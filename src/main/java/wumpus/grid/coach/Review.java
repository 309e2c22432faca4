package wumpus.grid.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.agent.Planner;
import wumpus.grid.player.Journal;

/** Every risk taken in a game, oldest first. It is made from the journal alone, so hindsight plays no part. */
public record Review(Journal journal, List<Finding> findings) {
    /** Weighing a guess takes a moment, and a game can hold any number, so only so many of the last are weighed. */
    private static final int GUESSES_WEIGHED = 12;

    /** Reviews a game, finished or not. */
    public static Review of(Journal journal) {
        Planner planner = new Planner();
        List<Finding> findings = new ArrayList<>();
        for (Journal turn : journal.from(1)) {
            Finding.in(turn, planner).ifPresent(findings::add);
        }
        return new Review(journal, List.copyOf(findings));
    }

    /** Returns the risk that lost the game, if it was lost: no sound action can lose. */
    public Optional<Finding> fatal() {
        return journal.isOver() && !journal.isWon() ? Optional.of(findings.get(findings.size() - 1)) : Optional.empty();
    }

    /** Counts the needless risks, or the forced guesses. */
    public long count(boolean needless) {
        return findings.stream()
                .filter(finding -> finding.needless() == needless)
                .count();
    }

    /** Tells whether a forced guess is among the last few. */
    boolean isRecent(Finding guess) {
        return findings.stream()
                        .filter(other -> !other.needless()
                                && other.turn().turn() > guess.turn().turn())
                        .count()
                < GUESSES_WEIGHED;
    }
}
