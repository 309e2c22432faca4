package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.List;
import wumpus.chance.Dice;

/**
 * Keeps the clues about the Wumpus, and the odds that follow from them.
 *
 * <p>A stench that depends on an unseen tunnel rules out most samples of the cave. The few that remain would make the
 * odds look too certain, so more are drawn. If still no sample fits the clues, the oldest clues are dropped.
 */
final class WumpusTracker {
    // These numbers are for 20 rooms. A larger cave gets fewer samples, because each takes longer.
    private static final int FIRST_SAMPLES = 384;
    private static final int EFFECTIVE_SAMPLES = 300;
    private static final int MOST_SAMPLES = 8_192;
    /** After this many moves of the Wumpus, older clues tell almost nothing. */
    private static final int REMEMBERED_MOVES = 10;

    private final KnownTunnels tunnels;
    private final Dice dice;
    private final double scale;
    private final List<Clue> clues = new ArrayList<>();
    private final List<Clue> unread = new ArrayList<>();
    private WumpusOdds odds;
    private int drawn;

    WumpusTracker(KnownTunnels tunnels, Dice dice) {
        this.tunnels = tunnels;
        this.dice = dice;
        scale = Math.max(0.25, Math.min(1, 20.0 / tunnels.banner().rooms()));
        odds = new WumpusOdds(List.of(), tunnels.banner().rooms());
    }

    void add(Clue clue) {
        clues.add(clue);
        unread.add(clue);
        if (clue instanceof Clue.WumpusMove
                && clues.stream().filter(Clue.WumpusMove.class::isInstance).count() > 2 * REMEMBERED_MOVES) {
            for (int moves = 0; moves < REMEMBERED_MOVES; ) {
                moves += clues.remove(0) instanceof Clue.WumpusMove ? 1 : 0;
            }
            resample();
        }
    }

    /** Discards the samples, so that new ones are drawn when the odds are next needed. */
    void resample() {
        odds = new WumpusOdds(List.of(), tunnels.banner().rooms());
        drawn = 0;
    }

    /** Returns the odds that follow from the clues. */
    WumpusOdds odds() {
        if (drawn == 0 || !unread.isEmpty()) {
            odds = odds.after(unread);
            unread.clear();
            if (isLarge()) {
                // The samples that a new clue has ruled out must not count against the limit.
                drawn = Math.min(drawn, odds.sampleCount());
            }
            sampleEnough();
            while (odds.effectiveSamples() == 0) {
                // The Wumpus has moved when we thought it could not, or the cave is not as we think.
                clues.subList(0, 1 + clues.size() / 4).clear();
                resample();
                sampleEnough();
            }
        }
        return odds;
    }

    private boolean isLarge() {
        return scale < 1;
    }

    private void sampleEnough() {
        // In a small cave, enough samples fit the stenches by chance.
        CaveSampler sampler = new CaveSampler(tunnels, isLarge() ? Stenches.among(clues, tunnels) : List.of(), dice);
        while (drawn < scale * MOST_SAMPLES && odds.effectiveSamples() < scale * EFFECTIVE_SAMPLES) {
            int more = (int)
                    Math.min(Math.ceil(scale * MOST_SAMPLES) - drawn, drawn < 2 ? scale * FIRST_SAMPLES : drawn / 2.0);
            odds = odds.with(more, sampler, clues);
            drawn += more;
        }
    }
}
