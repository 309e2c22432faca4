package wumpus.grid.agent;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.neural.Network;

/**
 * The AI, called {@code best}. It makes safe progress while it can, and otherwise takes the gamble with the highest
 * score. It keeps no plan between turns, so the same journal always gets the same action.
 */
public final class Planner implements Player {
    private static final double ROUNDING = 1e-9;

    // These are only caches. They never change what the AI does.
    private @Nullable Belief latest;
    private @Nullable Pathfinder paths;

    /** Loads the weights only when the first gamble needs them, so that the game starts sooner. */
    private static final class Fitted {
        static final Network SCORER = Network.fittedFor(Feature.class);
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        return Optional.of(advise(journal).action());
    }

    /** Returns the odds behind the advice. */
    public Belief belief(Journal journal) {
        latest = latest == null ? Belief.of(journal) : latest.about(journal);
        return latest;
    }

    /** Says what to do in a game that is not over. */
    public Advice advise(Journal journal) {
        return adviseSafely(journal).orElseGet(() -> pursue(best(gambles(journal), Fitted.SCORER), journal));
    }

    /** Says how to make progress at no risk in a game that is not over, or nothing if there is no way. */
    public Optional<Advice> adviseSafely(Journal journal) {
        return new SafePlay(journal, belief(journal), paths(journal)).find();
    }

    /**
     * Tells whether a gamble from the player's room has the top score. Several may have it, such as mirror images. Ask
     * only when nothing safe is left.
     */
    public boolean ratesAsBest(Journal journal, Action action) {
        Position here = journal.room();
        List<Gamble> gambles = gambles(journal);
        double top = Fitted.SCORER.total(best(gambles, Fitted.SCORER).features());
        return gambles.stream()
                .anyMatch(gamble ->
                        gamble.matches(here, action) && Fitted.SCORER.total(gamble.features()) > top - ROUNDING);
    }

    /** Returns the shortest route to a room through safe rooms. There must be one. */
    public Route routeTo(Journal journal, Position room) {
        return paths(journal)
                .nearest(journal.room(), belief(journal)::isSafe, room::equals)
                .orElseThrow();
    }

    /** Lists the possible gambles, nearest first. */
    List<Gamble> gambles(Journal journal) {
        Belief belief = belief(journal);
        return new Gambles(journal, belief, paths(journal).region(journal.room(), belief::isSafe)).list();
    }

    /** Returns the gamble with the highest score. In a tie, the first wins. */
    static Gamble best(List<Gamble> gambles, Network scorer) {
        Gamble best = gambles.get(0);
        double top = Double.NEGATIVE_INFINITY;
        for (Gamble gamble : gambles) {
            double score = scorer.total(gamble.features());
            if (score > top) {
                top = score;
                best = gamble;
            }
        }
        return best;
    }

    /** Advises taking a gamble, or walking towards the room where it starts. */
    Advice pursue(Gamble gamble, Journal journal) {
        return Advice.toAct(routeTo(journal, gamble.from()), gamble.action(), Advice.Purpose.GAMBLE);
    }

    private Pathfinder paths(Journal journal) {
        if (paths == null || paths.size() != journal.size()) {
            paths = new Pathfinder(journal.size());
        }
        return paths;
    }
}
