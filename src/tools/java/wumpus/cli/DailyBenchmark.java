package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
 * Measures the first frame of expert dailies, and what 5,000 stored puzzles cost. The arguments are the number of dates,
 * and any other jar whose classic game the home screen is compared with.
 */
public final class DailyBenchmark {
    private static final int PUZZLES = 5_000;
    private static final int LAUNCHES = 41;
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

        double[] opening = new double[Math.min(dates, LAUNCHES)];
        for (int i = 0; i < opening.length; i++) {
            opening[i] = openingFromHome(FIRST_DAY.plusDays(i));
        }
        System.out.printf(
                Locale.ROOT,
                "Enter to an expert daily, after two seconds on the menu: median %.0f ms, slowest %.0f ms%n",
                Timing.median(opening),
                opening[opening.length - 1]);

        Path full = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "state");
        store(Files.createDirectory(full.resolve("wumpus")));
        System.out.printf(Locale.ROOT, "listing %,d records for the first time: %.0f ms%n", PUZZLES, stats(full));
        // In play a puzzle is listed twice: when it is begun, and when it ends.
        Path list = full.resolve("wumpus/results.txt");
        Files.write(list, Files.readAllBytes(list), StandardOpenOption.APPEND);
        double[] classic = new double[LAUNCHES];
        double[] home = new double[LAUNCHES];
        double[] fullHome = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            classic[i] = Timing.firstFrame(empty, List.of(Jar.JAVA, "-jar", args.length > 1 ? args[1] : Jar.PATH, "6"));
            home[i] = Timing.firstFrame(empty, Jar.command());
            fullHome[i] = Timing.firstFrame(full, Jar.command());
        }
        Timing.report("the home screen", Timing.median(home), "wumpus 6", Timing.median(classic));
        Timing.report(
                "the home screen with " + PUZZLES + " puzzles",
                Timing.median(fullHome),
                "wumpus 6",
                Timing.median(classic));
        compare("daily", state -> Timing.firstFrame(state, Jar.command("-Xmx64m", "daily")), full, empty);

        compare("stats", DailyBenchmark::stats, full, empty);
        compare("an ending", DailyBenchmark::ending, full, empty);
    }

    private static double openingFromHome(LocalDate day) throws Exception {
        Path state = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "state");
        List<String> command = new ArrayList<>(List.of("faketime", day + " 12:00"));
        command.addAll(Jar.command());
        try (Pty pty = new Pty(
                Map.of(
                        "XDG_STATE_HOME",
                        state.toString(),
                        "FAKETIME_DONT_FAKE_MONOTONIC",
                        "1",
                        "FAKETIME_FORCE_MONOTONIC_FIX",
                        "0"),
                command)) {
            pty.await("> Lessons");
            pty.type("www").await("> Daily expert");
            // The pause is what is being measured.
            Thread.sleep(2_000);
            long start = System.nanoTime();
            pty.type("\r").await("leaps left");
            double millis = Timing.millisSince(start);
            pty.type("q").exitCode();
            return millis;
        }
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
        assertThat(Jar.finish(Jar.start(state, "-Xmx64m", "stats"), "").out()).contains("Clean streak");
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
