package wumpus.bsd.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import wumpus.chance.Dice;
import wumpus.chance.Interval;
import wumpus.chance.SplitMix;
import wumpus.text.Text;

/** Keeps each client's score on a server, and makes the random numbers for its next game. It is thread-safe. */
public final class Standings {
    private static final int LONGEST_NAME = 32;
    private static final int MOST_CLIENTS = 1_000;
    private static final String OVERFLOW = "(others)";

    /**
     * A client's score.
     *
     * @param begun how many games it has started
     * @param games how many of those have ended
     */
    public record Score(String client, long begun, long games, long wins) {
        /** Returns the low end of the confidence interval of its win rate. A few lucky wins do not make it high. */
        double low() {
            return Interval.wilson(wins, games).low();
        }
    }

    private final OptionalLong firstSeed;
    private final Map<String, Score> scores = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** With a seed, each client's games use that seed, then the next number, and so on. Otherwise they are random. */
    public Standings(OptionalLong firstSeed) {
        this.firstSeed = firstSeed;
    }

    /** Returns the scores, best first. A game that has not ended does not count. */
    public synchronized List<Score> ranked() {
        return scores.values().stream()
                .sorted(Comparator.comparingDouble(Score::low).reversed())
                .toList();
    }

    /** Counts a new game, and returns the client's score before it. A client with no name is known by its address. */
    synchronized Score begin(String name, String address) {
        String clean = Text.printable(name).replaceAll("[\\s\\p{Z}]+", " ").strip();
        int length = Math.min(LONGEST_NAME, clean.codePointCount(0, clean.length()));
        String client = clean.isEmpty() ? address : clean.substring(0, clean.offsetByCodePoints(0, length));
        if (scores.size() >= MOST_CLIENTS && !scores.containsKey(client)) {
            client = OVERFLOW;
        }
        Score before = scores.getOrDefault(client, new Score(client, 0, 0, 0));
        scores.put(client, new Score(before.client(), before.begun() + 1, before.games(), before.wins()));
        return before;
    }

    /** Returns the dice for the next game of the client that has this score. */
    Dice dice(Score before) {
        return new SplitMix(
                firstSeed.isPresent()
                        ? firstSeed.getAsLong() + before.begun()
                        : ThreadLocalRandom.current().nextLong());
    }

    /** Counts the end of a client's game, and returns its score. */
    synchronized Score end(String client, Result result) {
        Score before = Objects.requireNonNull(scores.get(client));
        Score after =
                new Score(client, before.begun(), before.games() + 1, before.wins() + (result == Result.WON ? 1 : 0));
        scores.put(client, after);
        return after;
    }
}
