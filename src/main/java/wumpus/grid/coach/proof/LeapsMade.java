package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Position;

/** Follows a puzzle as it is played. The leaps that are made are those that it holds, less those that are still needed. */
public final class LeapsMade {
    private final int total;
    private final JournalCache<Progress> cache;

    public LeapsMade(Deal deal) {
        total = Leaps.in(deal.layout()).count();
        cache = new JournalCache<>(size -> new Progress(deal.start(), new Facts(size), new ArrayList<>()), this::learn);
    }

    private record Progress(Game replay, Facts facts, List<Journal> leaps) {}

    public int total() {
        return total;
    }

    /** Returns the turn of each leap so far. A turn that saves two leaps is there twice. */
    public List<Journal> in(Journal journal) {
        return List.copyOf(cache.at(journal).leaps());
    }

    private void learn(Progress progress, Journal page) {
        Facts facts = progress.facts();
        boolean isBeyondSilence = page.turn() > 0 && !follows(new Deduction(facts, Rule.SILENCE, List.of()), page);
        if (page.turn() > 0) {
            progress.replay().apply(page.lastAction());
        }
        if (isBeyondSilence) {
            // What a leap has ruled out stays known, as it does in Leaps. A guess rules nothing out.
            Deduction leap = new Deduction(facts, Rule.ONE_THING_A_ROOM, List.of());
            if (follows(leap, page)) {
                facts.remember(leap);
            }
        }
        int made = page.isWon() ? total : 0;
        if (!page.isOver()) {
            facts.learn(page);
            Leaps left = isBeyondSilence ? Leaps.stillIn(progress.replay().layoutNow(), facts) : new Leaps(total, true);
            made = left.win() ? total - left.count() : 0;
        }
        while (progress.leaps().size() < made) {
            progress.leaps().add(page);
        }
    }

    private static boolean follows(Deduction known, Journal page) {
        Position from = page.before().room();
        Direction way = page.lastAction().direction();
        return page.lastAction().isShot()
                ? !known.facts().isWumpusAlive() || known.mustHit(from, way)
                : known.isSafe(from.step(way));
    }
}
