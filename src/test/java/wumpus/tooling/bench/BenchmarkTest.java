package wumpus.tooling.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import wumpus.console.Pipes;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

class BenchmarkTest {
    private static final NumberedGames LOSES_GAME_ONE = game -> game == 1 ? Outcome.lost("pit", 1) : Outcome.won(1);
    private static final Series.Played LOSS =
            new Series.Played(Outcome.lost("pit", 1), Optional.empty(), Optional.empty(), Optional.empty());
    private static final Series.Played SILENCE = new Series.Played(
            Outcome.lost("too-slow", 0),
            Optional.of(new Failure(Failure.Cause.TOO_SLOW, "was silent", "", "", "", false)),
            Optional.empty(),
            Optional.empty());

    private final StringWriter text = new StringWriter();

    @Test
    void withNoProgramTheFooterShowsAGameThatBestLost() throws Exception {
        play(Optional.of(LOSS));
        assertThat(text.toString()).containsSubsequence("best     95.0%", "Watch a game that best lost:", "replay 1");
    }

    @Test
    void aProgramAloneIsShownItsLossesInCavesThatBestWon() throws Exception {
        play(Optional.of(LOSS), "command");
        assertThat(text.toString())
                .containsSubsequence("-95.0 points", "seed 0 (pit), best won it", "seed 2 (pit)", "seed 3 (pit)")
                .doesNotContain("seed 1 (pit)", "Watch a game");
    }

    @Test
    void aSilentProgramAloneStopsAfterTwoGamesAndEndsTheWholeRun() throws Exception {
        play(Optional.of(SILENCE), "command");
        assertThat(text.toString())
                .contains("Stopped after 2 of 20 games of command: it never replied (too-slow).")
                .doesNotContain("Size 5");
    }

    @Test
    void aProgramThatCannotRunIsAnErrorAlone() {
        assertThatThrownBy(() -> play(Optional.empty(), "command")).hasMessage("cannot start");
    }

    @Test
    void theTimeForAWholeRunGrowsWithTheTimeout() {
        assertThat(ThinkingTime.forGames(100, Duration.ofSeconds(2))).isEqualTo(Duration.ofSeconds(130));
        assertThat(ThinkingTime.forGames(100, Duration.ofSeconds(6))).isEqualTo(Duration.ofSeconds(390));
        assertThat(ThinkingTime.forGames(100_000_000, Program.FOR_EVER)).isEqualTo(Program.FOR_EVER);
    }

    /** Plays 20 games at each of two sizes. */
    private void play(Optional<Series.Played> played, String... name) throws Exception {
        Launch launch = Launch.of(List.of("agent"), Duration.ofSeconds(2));
        try (Runner runner = new Runner(Pipes.of(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                Map.of()))) {
            List<Series> all = List.of(new FixedSeries(4, played), new FixedSeries(5, played));
            Benchmark benchmark = new Benchmark(runner, all, 20, 2, new TableReport(new PrintWriter(text)));
            if (name.length == 0) {
                benchmark.play();
            } else {
                benchmark.play(new ProgramGames.Entrant(name[0], "", launch, Optional.empty(), Optional.empty()));
            }
        }
    }

    /** Starts no process. Every game of a program ends as {@code played}, or with an error if that is empty. */
    private record FixedSeries(int size, Optional<Series.Played> played) implements Series {
        @Override
        public String heading(int games) {
            return "Size " + size;
        }

        @Override
        public Report.Subject subject() {
            return new Report.Subject(OptionalInt.of(size), "", 0);
        }

        @Override
        public String simpleAgent() {
            return BEST;
        }

        @Override
        public Map<String, NumberedGames> builtIn() {
            return Map.of(BEST, LOSES_GAME_ONE);
        }

        @Override
        public void start(Program program) {}

        @Override
        public Series from(long firstSeed) {
            throw new AssertionError("a benchmark holds no trials");
        }

        @Override
        public Played play(int game, Program program, Listener transcript) throws IOException {
            return played.orElseThrow(() -> new IOException("cannot start"));
        }

        @Override
        public String replay(int game, Optional<Launch> program) {
            return "replay " + game;
        }
    }
}
