package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.Records;
import wumpus.grid.store.SavedGame;

/**
 * Measures the first frame of expert dailies, and what 5,000 stored puzzles cost. The argument is the number of dates.
 */
public final class DailyBenchmark {
    private static final int PUZZLES = 5_000;
    private static final int LAUNCHES = 15;
    private static final LocalDate FIRST_DAY = LocalDate.of(2027, 1, 1);

    private DailyBenchmark() {}

    private interface Measure {
        double millis(Path state) throws Exception;
    }

    public static void main(String[] args) throws Exception {
        Path empty = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "state");
        int dates = Integer.parseInt(args[0]);
        double[] ordinary = new double[dates];
        double[] expert = new double[dates];
        for (int i = 0; i < dates; i++) {
            ordinary[i] = Timing.firstFrame(empty, Jar.command("6", "--seed", "" + i));
            expert[i] = Timing.firstFrame(
                    empty, Jar.command("daily", FIRST_DAY.plusDays(i).toString(), "--level", "expert"));
        }
        Timing.report("median expert daily", Timing.median(expert), "an ordinary cave", Timing.median(ordinary));
        Timing.report(
                "slowest expert daily",
                Arrays.stream(expert).max().orElseThrow(),
                "an ordinary cave",
                Timing.median(ordinary));

        Path full = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "state");
        store(Files.createDirectory(full.resolve("wumpus")));
        System.out.printf(Locale.ROOT, "listing %,d records for the first time: %.0f ms%n", PUZZLES, stats(full));
        // In play a puzzle is listed twice: when it is begun, and when it ends.
        Path list = full.resolve("wumpus/results.txt");
        Files.write(list, Files.readAllBytes(list), StandardOpenOption.APPEND);
        compare("daily", state -> Timing.firstFrame(state, Jar.command("-Xmx64m", "daily")), full, empty);
        compare("stats", DailyBenchmark::stats, full, empty);
        compare("an ending", DailyBenchmark::ending, full, empty);
    }

    private static void compare(String name, Measure measure, Path full, Path empty) throws Exception {
        double[] with = new double[LAUNCHES];
        double[] without = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            with[i] = measure.millis(full);
            without[i] = measure.millis(empty);
        }
        Timing.report(name + " with " + PUZZLES + " puzzles", Timing.median(with), "with none", Timing.median(without));
    }

    /** Saves the won dailies of past dates. */
    private static void store(Path folder) throws Exception {
        for (int i = 1; i <= PUZZLES; i++) {
            LocalDate day = LocalDate.of(2026, 1, 1).minusDays(i);
            GameOptions options = Caves.CLASSIC.with(Puzzle.daily(day));
            Deal deal = Dealer.deal(Puzzle.DAILY_SIZE, Dealer.seedOf(day), options);
            Records.write(
                    folder.resolve("game-" + Dealer.seedOf(day) + "-120000.txt"),
                    new SavedGame(deal, options, deal.start().play(new Planner(), 1_000)));
        }
    }

    private static double stats(Path state) throws Exception {
        long start = System.nanoTime();
        assertThat(Jar.finish(Jar.start(state, "-Xmx64m", "stats"), "").out()).contains("Streak");
        return Timing.millisSince(start);
    }

    private static double ending(Path state) throws Exception {
        Path cave = Files.writeString(Path.of("target", "benchmark-cave.txt"), PuzzlesTest.EASY);
        try (Pty pty = new Pty(
                Map.of("XDG_STATE_HOME", state.toString()),
                Jar.command("-Xmx64m", "--cave", cave.toString(), "--level", "easy", "--plain"))) {
            pty.type("explore\ngo 2 4\nshoot s\n").await("Wumpus: dead");
            long start = System.nanoTime();
            pty.type("home\n").await("Play again");
            return Timing.millisSince(start);
        }
    }
}
