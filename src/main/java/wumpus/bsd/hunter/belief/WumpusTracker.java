package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Dice;

/** Keeps the clues about the Wumpus, and the odds that follow. When no sample explains them, it believes less. */
final class WumpusTracker {
    /** The rooms in all samples together: a thousand samples of the usual cave, and fewer of a large one. */
    private static final int SAMPLED_ROOMS = 20_000;

    private static final int FEWEST_SAMPLES = 200;
    /** After this many moves of the Wumpus, older clues say next to nothing. */
    private static final int REMEMBERED_STIRS = 10;

    private final KnownTunnels tunnels;
    private final Dice dice;
    private final List<Clue> clues = new ArrayList<>();
    private final List<Clue> unread = new ArrayList<>();
    private @Nullable WumpusOdds odds;
    private boolean restless;
    private int misses;

    /** Tracks through some tunnels, with dice of its own for the samples. */
    WumpusTracker(KnownTunnels tunnels, Dice dice, boolean restless) {
        this.tunnels = tunnels;
        this.dice = dice;
        this.restless = restless;
    }

    /** Takes in a clue. */
    void add(Clue clue) {
        clues.add(clue);
        unread.add(clue);
        if (clues.stream().filter(Clue.Stir.class::isInstance).count() > REMEMBERED_STIRS) {
            forgetOldestStretch();
            odds = null;
        }
    }

    /** Takes in a miss, and tells whether the Wumpus may have moved for it. */
    boolean miss() {
        double chance = stirOnNextMiss();
        misses++;
        if (chance > 0) {
            add(new Clue.Stir(chance));
        }
        return chance > 0;
    }

    /** Returns the chance that one more miss moves the Wumpus. It sits out three, and then moves every four or five. */
    double stirOnNextMiss() {
        if (restless) {
            return 0.55;
        }
        return misses < 3 ? 0 : misses == 3 ? 1 : 0.25;
    }

    /** Has the samples drawn anew, because more is known of the tunnels. */
    void redraw() {
        odds = null;
    }

    /** Returns the odds that follow from the clues. */
    WumpusOdds odds() {
        if (odds != null && !unread.isEmpty()) {
            odds = odds.after(unread);
        }
        unread.clear();
        if (odds == null || !odds.isPossible()) {
            odds = fromScratch();
        }
        return odds;
    }

    private WumpusOdds fromScratch() {
        CaveSampler sampler = new CaveSampler(tunnels, dice);
        int rooms = tunnels.banner().rooms();
        int count = Math.max(FEWEST_SAMPLES, SAMPLED_ROOMS / rooms);
        WumpusOdds blank =
                new WumpusOdds(Stream.generate(sampler::sample).limit(count).toList(), rooms);
        WumpusOdds result = blank.after(clues);
        while (!result.isPossible()) {
            // This Wumpus moves when Debian's would not, or the cave is not as we think. Old clues go first.
            restless |= misses > 0;
            clues.remove(0);
            result = blank.after(clues);
        }
        return result;
    }

    private void forgetOldestStretch() {
        Clue dropped;
        do {
            dropped = clues.remove(0);
        } while (!(dropped instanceof Clue.Stir));
    }
}
