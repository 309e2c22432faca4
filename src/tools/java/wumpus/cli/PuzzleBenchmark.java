package wumpus.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Game;
import wumpus.grid.player.Direction;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;

/** Measures the commands that a guess-free cave takes, and the first frame of a hard puzzle. */
public final class PuzzleBenchmark {
    private static final int CAVES = 1_001;
    private static final int LAUNCHES = 51;

    private PuzzleBenchmark() {}

    public static void main(String[] args) throws Exception {
        for (int size : List.of(6, 20)) {
            System.out.printf(
                    Locale.ROOT,
                    "size %d: a median of %.0f commands%n",
                    size,
                    Timing.median(IntStream.range(0, CAVES)
                            .mapToDouble(seed -> commands(size, seed))
                            .toArray()));
        }
        for (String size : List.of("6", "10")) {
            double[] ordinary = new double[LAUNCHES];
            double[] hard = new double[LAUNCHES];
            for (int seed = 0; seed < LAUNCHES; seed++) {
                ordinary[seed] = Timing.firstFrame(size, "--seed", "" + seed);
                hard[seed] = Timing.firstFrame(size, "--seed", "" + seed, "--level", "hard");
            }
            Timing.report(
                    "first frame of a hard size " + size,
                    Timing.median(hard),
                    "an ordinary one",
                    Timing.median(ordinary));
        }
    }

    /** Explores when that does anything, and otherwise goes where the AI would, or fires its shot. */
    private static int commands(int size, long seed) {
        Game game = Dealer.deal(size, seed, new GameOptions(true, true)).start();
        Planner planner = new Planner();
        int commands = 0;
        for (; !game.journal().now().hasGold() || game.journal().now().wumpusAlive(); commands++) {
            Journal before = game.journal();
            if (game.play(AutoWalk.explore(before, Map.of())::next, Long.MAX_VALUE)
                    .equals(before)) {
                Advice advice = planner.advise(before);
                if (advice.action().isShot()) {
                    game.apply(advice.action());
                } else {
                    game.play(
                            AutoWalk.go(before, firstNewRoom(planner, before, advice.place()), Map.of())::next,
                            Long.MAX_VALUE);
                }
            }
        }
        return commands;
    }

    /** Returns the first new room on the AI's route to a room, or its end. */
    private static Position firstNewRoom(Planner planner, Journal journal, Position goal) {
        Position room = journal.room();
        for (Direction step : planner.routeTo(journal, goal).steps()) {
            room = room.step(step);
            if (!planner.belief(journal).visited(room)) {
                break;
            }
        }
        return room;
    }
}
