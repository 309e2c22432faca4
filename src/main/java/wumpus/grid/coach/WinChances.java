package wumpus.grid.coach;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.agent.Route;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.game.Game;
import wumpus.grid.odds.CaveSampler;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * Estimates how often a gamble leads to a win. It picks sample caves that fit the journal, takes the gamble in each,
 * and lets the AI finish the game. Every gamble gets the same caves and the same luck, so two gambles can be compared
 * fairly. The seed comes from the journal, so a position always gets the same answer.
 */
final class WinChances {
    /** In a larger cave, playing the samples would keep the player waiting. */
    static final int LARGEST_SIZE = 10;

    /** The number of samples is this divided by the size, as each takes longer to play in a larger cave. */
    private static final int SAMPLES_TIMES_SIZE = 1_600;

    private static final int ACTION_LIMIT = 5_000;

    private final Journal journal;
    private final List<Layout> caves = new ArrayList<>();
    private final long seed;
    private final Planner planner = new Planner();

    /** Picks the sample caves. The game must not be over. */
    WinChances(Journal whole) {
        List<Journal> news = turnsWithNews(whole);
        Journal shortened = news.get(0);
        long hash = whole.size();
        for (Journal page : news) {
            shortened = page.turn() == 0 ? shortened : shortened.then(page.lastAction(), page.now());
            hash = SplitMix.derive(
                    hash,
                    16L * page.room().index(whole.size())
                            + page.now().percepts().bits());
        }
        journal = news.get(news.size() - 1).equals(whole) ? shortened : shortened.then(whole.lastAction(), whole.now());
        seed = hash;
        CaveSampler sampler = planner.belief(journal).sampler();
        Dice dice = new SplitMix(seed);
        while (caves.size() < SAMPLES_TIMES_SIZE / journal.size()) {
            Map<Percept, List<Position>> sample = sampler.sample(dice);
            Map<EventKind, List<Position>> events = new EnumMap<>(EventKind.class);
            for (EventKind kind : EventKind.values()) {
                events.put(kind, sample.getOrDefault(kind.create().percept(), List.of()));
            }
            caves.add(new Layout(journal.size(), journal.rope(), events));
        }
    }

    /** Returns the samples that are won by walking safely to a room and taking an action there. */
    Wins play(Position from, Action gamble) {
        Route route = planner.routeTo(journal, from);
        BitSet won = new BitSet();
        for (int i = 0; i < caves.size(); i++) {
            Game game = new Game(caves.get(i), new SplitMix(SplitMix.derive(seed, i)), journal);
            for (Direction step : route.steps()) {
                game.apply(Action.move(step));
            }
            game.apply(gamble);
            won.set(i, aiWins(game));
        }
        return new Wins(won, caves.size());
    }

    /** Which of the samples a gamble won. */
    record Wins(BitSet samples, int outOf) {
        private static final double SMALLEST_LOSS = 0.05;
        private static final double STANDARD_ERRORS = 3;

        double chance() {
            return samples.cardinality() / (double) outOf;
        }

        /** Tells whether this gamble wins less often than another, by enough to matter and by too much to be luck. */
        boolean areClearlyFewerThan(Wins other) {
            BitSet differing = (BitSet) samples.clone();
            differing.xor(other.samples);
            double cost = other.chance() - chance();
            double error = Math.sqrt((differing.cardinality() / (double) outOf - cost * cost) / outOf);
            return cost >= SMALLEST_LOSS && cost > STANDARD_ERRORS * error;
        }
    }

    /** Lets the AI play on, and tells whether it wins. A safe way home counts as a win. */
    private boolean aiWins(Game game) {
        for (int actions = 0; actions < ACTION_LIMIT && !game.journal().isOver(); actions++) {
            Optional<Action> obvious = obviousStep(game.journal());
            if (obvious.isPresent()) {
                game.apply(obvious.get());
                continue;
            }
            Advice advice = planner.advise(game.journal());
            if (advice.purpose() == Advice.Purpose.GO_HOME) {
                return true;
            }
            game.apply(advice.action());
        }
        return game.journal().isWon();
    }

    /** A step from a room with no percepts is safe. Taking one to a new room saves counting the odds, which is slow. */
    private Optional<Action> obviousStep(Journal page) {
        if (page.now().percepts().bits() == 0
                && (page.now().wumpusAlive() || !page.now().hasGold())) {
            for (Direction way : Direction.ALL) {
                Position next = page.room().step(way);
                if (next.isInside(page.size()) && !planner.belief(page).visited(next)) {
                    return Optional.of(Action.move(way));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the turns that gave new information, so that walking around changes neither the estimate nor its running
     * time.
     */
    private static List<Journal> turnsWithNews(Journal journal) {
        Set<Position> visitedSinceShot = new HashSet<>();
        Set<Position> batRooms = new HashSet<>();
        List<Journal> pages = new ArrayList<>();
        for (Journal page : journal.from(0)) {
            if (page.now().news() == News.MISSED) {
                visitedSinceShot.clear();
            }
            boolean newRoom = visitedSinceShot.add(page.room());
            boolean newBats = batRooms.addAll(page.now().liftedFrom());
            if (newRoom || newBats || page.now().news() != News.NONE) {
                pages.add(page);
            }
        }
        return pages;
    }
}
