package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import wumpus.chance.SplitMix;
import wumpus.grid.Caves;
import wumpus.grid.agent.NaivePlayer;
import wumpus.grid.game.Deal;
import wumpus.grid.store.Records;
import wumpus.grid.store.SavedGame;

/** Measures resuming and reviewing the first turns of a long game at size 100, in a small heap. */
public final class RecordBenchmark {
    private static final int LAUNCHES = 7;

    private RecordBenchmark() {}

    public static void main(String[] args) throws Exception {
        SavedGame game = LongStream.iterate(1, seed -> seed + 1)
                .mapToObj(RecordBenchmark::sweep)
                .filter(saved -> saved.journal().turn() > 10_000)
                .findFirst()
                .orElseThrow();
        Path folder = Files.createTempDirectory(Path.of("target"), "records");
        for (int turns : List.of(1, 1_000, 10_000)) {
            Path file = Records.write(
                    folder.resolve(turns + ".txt"),
                    game.at(game.journal().from(turns).get(0)));
            System.out.printf(
                    Locale.ROOT,
                    "turns %,6d: resume %.0f ms, review %.0f ms%n",
                    turns,
                    millis("resume", file),
                    millis("review", file));
        }
    }

    /** Plays the naive agent, which explores the whole cave. */
    private static SavedGame sweep(long seed) {
        Deal deal = Deal.of(100, seed);
        return new SavedGame(deal, Caves.CLASSIC, deal.start().play(new NaivePlayer(100, new SplitMix(~seed)), 10_100));
    }

    /** Returns the median wall time of a whole run of the jar. */
    private static double millis(String command, Path file) throws Exception {
        double[] times = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            long start = System.nanoTime();
            Result result = Jar.run("", "-Xmx128m", command, file.toString());
            times[i] = (System.nanoTime() - start) / 1e6;
            assertThat(result.exit()).as(result.err()).isZero();
        }
        Arrays.sort(times);
        return times[LAUNCHES / 2];
    }
}
