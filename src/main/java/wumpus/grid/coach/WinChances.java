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
 * How often a gamble leads to a win. It draws caves that fit the journal, takes the gamble in each, and lets the AI
 * finish. Every gamble meets the same caves and the same luck, so that a difference between two is sharp. The dice are
 * its own and are seeded by the journal, so a position always gets the same answer.
 */
final class WinChances {
    /** Past this size, playing the samples out would keep her waiting. */
    static final int LARGEST_SIZE = 10;

    /** A sample takes longer to play out in a larger cave, so the count is this over the size. */
    private static final int SAMPLES_TIMES_SIZE = 1_600;

    private static final int ACTION_LIMIT = 5_000;

    private final Journal journal;
    private final List<Layout> caves = new ArrayList<>();
    private final long seed;
    private final Planner planner = new Planner();

    /** Draws the caves for a game that is not over. */
    WinChances(Journal whole) {
        List<Journal> news = turnsWithNews(whole);
        Journal brief = news.get(0);
        long hash = whole.size();
        for (Journal page : news) {
            brief = page.turn() == 0 ? brief : brief.then(page.lastAction(), page.now());
            hash = SplitMix.derive(
                    hash,
                    16L * page.now().room().index(whole.size())
                            + page.now().percepts().bits());
        }
        journal = news.get(news.size() - 1).equals(whole) ? brief : brief.then(whole.lastAction(), whole.now());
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
            won.set(i, finishes(game));
        }
        return new Wins(won, caves.size());
    }

    /** Which of the samples a gamble won. */
    record Wins(BitSet samples, int outOf) {
        private static final double COSTLY = 0.05;
        private static final double STANDARD_ERRORS = 3;

        /** Returns the chance of winning. */
        double chance() {
            return samples.cardinality() / (double) outOf;
        }

        /** Tells whether these fall short of others by a margin that matters, and that is clearly not luck. */
        boolean areClearlyFewerThan(Wins other) {
            BitSet differing = (BitSet) samples.clone();
            differing.xor(other.samples);
            double cost = other.chance() - chance();
            double error = Math.sqrt((differing.cardinality() / (double) outOf - cost * cost) / outOf);
            return cost >= COSTLY && cost > STANDARD_ERRORS * error;
        }
    }

    /** Lets the AI play on, and tells whether it wins. Once it has a safe way home, it has. */
    private boolean finishes(Game game) {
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

    /** From a room with no percepts, a step to a new one is safe. Taking it spares counting the odds, which is slow. */
    private Optional<Action> obviousStep(Journal page) {
        if (page.now().percepts().bits() == 0
                && (page.now().wumpusAlive() || !page.now().hasGold())) {
            for (Direction way : Direction.ALL) {
                Position next = page.now().room().step(way);
                if (next.isInside(page.size()) && !planner.belief(page).visited(next)) {
                    return Optional.of(Action.move(way));
                }
            }
        }
        return Optional.empty();
    }

    /** Leaves out walks through known rooms, so that pacing changes neither the answer nor the time that it takes. */
    private static List<Journal> turnsWithNews(Journal journal) {
        Set<Position> current = new HashSet<>();
        Set<Position> roosts = new HashSet<>();
        List<Journal> pages = new ArrayList<>();
        for (Journal page : journal.from(0)) {
            if (page.now().news() == News.MISSED) {
                current.clear();
            }
            boolean newRoom = current.add(page.now().room());
            boolean newBats = roosts.addAll(page.now().liftedFrom());
            if (newRoom || newBats || page.now().news() != News.NONE) {
                pages.add(page);
            }
        }
        return pages;
    }
}
