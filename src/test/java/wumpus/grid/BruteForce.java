package wumpus.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * The odds of a size 4 journal, by trying every cave and every flight of the Wumpus against it, turn by turn. It shares
 * no code with the class counting that it checks.
 */
public final class BruteForce {
    private static final int SIZE = 4;
    private static final int ROOMS = SIZE * SIZE;

    /** One turn, with sets of rooms as bit masks. */
    private record Turn(int room, int around, int lifted, int line, Observation told, boolean heeded) {}

    private final List<Turn> turns = new ArrayList<>();
    private final double[][] weights = new double[4][ROOMS];
    private double total;

    public BruteForce(Journal journal) {
        this(journal, room -> true);
    }

    /** Uses what the player found and sensed in only some rooms. Shots, flights and the gold count everywhere. */
    public BruteForce(Journal journal, Predicate<Position> heeded) {
        for (Journal page : journal.from(0)) {
            Position room = page.room();
            boolean shot = page.turn() > 0
                    && page.lastAction().isShot()
                    && page.before().now().wumpusAlive();
            int line = shot ? mask(room.lineOfFire(page.lastAction().direction(), SIZE)) : -1;
            turns.add(new Turn(
                    mask(List.of(room)),
                    mask(room.neighbours(SIZE)),
                    mask(page.now().liftedFrom()),
                    line,
                    page.now(),
                    heeded.test(room)));
        }
        int[] pairs = IntStream.range(0, 1 << ROOMS)
                .filter(rooms -> Integer.bitCount(rooms) == 2)
                .toArray();
        for (int pits : pairs) {
            for (int bats : pairs) {
                if ((pits & bats) == 0 && turns.stream().allMatch(turn -> fits(turn, pits, bats))) {
                    tryGoldAndWumpus(pits, bats);
                }
            }
        }
    }

    public Odds at(Position room) {
        int i = room.index(SIZE);
        return new Odds(weights[0][i] / total, weights[1][i] / total, weights[2][i] / total, weights[3][i] / total);
    }

    private static boolean fits(Turn turn, int pits, int bats) {
        return (turn.lifted & ~bats) == 0
                && (!turn.heeded
                        || ((turn.room & (pits | bats)) == 0
                                && turn.told.percepts().has(Percept.BREEZE) == ((turn.around & pits) != 0)
                                && turn.told.percepts().has(Percept.WINGS) == ((turn.around & bats) != 0)));
    }

    private void tryGoldAndWumpus(int pits, int bats) {
        for (int gold = 1; gold < 1 << ROOMS; gold <<= 1) {
            for (int wumpus = 1; wumpus < 1 << ROOMS; wumpus <<= 1) {
                if (Integer.bitCount(pits | bats | gold | wumpus) == 6) {
                    arrive(0, pits, bats, gold, wumpus, 1);
                }
            }
        }
    }

    /** Plays a turn's shot, if it has one. */
    private void act(int t, int pits, int bats, int gold, int wumpus, double weight) {
        if (t == turns.size()) {
            total += weight;
            int[] kinds = {pits, bats, wumpus, gold};
            for (int i = 0; i < 4 * ROOMS; i++) {
                weights[i / ROOMS][i % ROOMS] += weight * (kinds[i / ROOMS] >> (i % ROOMS) & 1);
            }
            return;
        }
        Turn turn = turns.get(t);
        if (turn.line < 0) {
            arrive(t, pits, bats, gold, wumpus, weight);
        } else if (turn.told.news() == News.HIT && (turn.line & wumpus) != 0) {
            arrive(t, pits, bats, gold, 0, weight);
        } else if (turn.told.news() == News.MISSED && (turn.line & wumpus) == 0) {
            arrive(t, pits, bats, gold, wumpus, weight / 4);
            int taken = pits | bats | gold | wumpus | turn.room;
            for (int refuge = 1; refuge < 1 << ROOMS; refuge <<= 1) {
                if ((refuge & taken) == 0) {
                    arrive(t, pits, bats, gold, refuge, weight * 0.75 / (ROOMS - Integer.bitCount(taken)));
                }
            }
        }
    }

    /** Checks what the player found and sensed at the end of a turn. */
    private void arrive(int t, int pits, int bats, int gold, int wumpus, double weight) {
        Turn turn = turns.get(t);
        boolean took = turn.told.news() == News.TOOK_GOLD;
        boolean agrees = turn.room != wumpus
                && (took || turn.room != gold)
                && turn.told.percepts().has(Percept.STENCH) == ((turn.around & wumpus) != 0)
                && turn.told.percepts().has(Percept.GLIMMER) == ((turn.around & gold) != 0);
        if ((agrees || !turn.heeded) && (!took || turn.room == gold)) {
            act(t + 1, pits, bats, took ? 0 : gold, wumpus, weight);
        }
    }

    private static int mask(List<Position> rooms) {
        return rooms.stream().mapToInt(room -> 1 << room.index(SIZE)).reduce(0, (a, b) -> a | b);
    }
}
