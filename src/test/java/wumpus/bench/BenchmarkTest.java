package wumpus.bench;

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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.console.Stdio;
import wumpus.handin.Work;
import wumpus.link.Failure;
import wumpus.link.MachineException;
import wumpus.link.Program;

class BenchmarkTest {
    private static final NumberedGames LOSES_GAME_ONE = game -> game == 1 ? Outcome.lost("pit", 1) : Outcome.won(1);
    private static final Series.Played LOSS = new Series.Played(Outcome.lost("pit", 1), Optional.empty());
    private static final Series.Played SILENCE = new Series.Played(
            Outcome.lost("too-slow", 0),
            Optional.of(new Failure(Failure.Cause.TOO_SLOW, "was silent", "", "", "", false)));

    private final StringWriter text = new StringWriter();
    private IOException error = new IOException("cannot start");

    @Test
    void withNoProgramTheFooterShowsAGameThatBestLost() throws Exception {
        play(Mode.SOLO, Optional.of(LOSS));
        assertThat(text.toString()).containsSubsequence("best     95.0%", "Watch a game that best lost:", "replay 1");
    }

    @Test
    void aProgramAloneIsShownItsLossesInCavesThatBestWon() throws Exception {
        play(Mode.SOLO, Optional.of(LOSS), "command");
        assertThat(text.toString())
                .containsSubsequence("-95.0 points", "seed 0 (pit), best won it", "seed 2 (pit)", "seed 3 (pit)")
                .doesNotContain("seed 1 (pit)", "Watch a game");
    }

    @Test
    void aClassIsNotShownItsLosses() throws Exception {
        play(Mode.FOLDERS, Optional.of(LOSS), "ann", "bo");
        assertThat(text.toString()).contains("ann less best", "bo less best").doesNotContain("replay");
    }

    @Test
    void aSilentProgramAloneStopsAfterTwoGamesAndEndsTheWholeRun() throws Exception {
        play(Mode.SOLO, Optional.of(SILENCE), "command");
        assertThat(text.toString())
                .contains("Stopped after 2 of 20 games of command: it never replied (too-slow).")
                .doesNotContain("Size 5");
    }

    @Test
    void aSilentProgramInAClassStopsAfterTwoGamesAndTheRunGoesOn() throws Exception {
        play(Mode.FOLDERS, Optional.of(SILENCE), "ann");
        assertThat(text.toString())
                .containsSubsequence("Stopped after 2 of 20 games of ann: it never replied (too-slow).", "Size 5");
    }

    @Test
    void aProgramThatCannotRunIsAnErrorAlone() {
        assertThatThrownBy(() -> play(Mode.SOLO, Optional.empty(), "command")).hasMessage("cannot start");
    }

    @Test
    void aProgramThatCannotRunCostsOnlyItsOwnRowInAClass() throws Exception {
        play(Mode.FOLDERS, Optional.empty(), "ann", "bo");
        assertThat(text.toString()).contains("0 of 20 games of ann: cannot start", "0 of 20 games of bo: cannot start");
    }

    @Test
    void aFailureOfTheMachineLeavesStudentsNotGradedAndIsAnError() {
        error = new MachineException("no pipes");
        assertThatThrownBy(() -> play(Mode.FOLDERS, Optional.empty(), "ann", "bo"))
                .isSameAs(error);
        assertThat(text.toString())
                .contains("ann is not graded", "bo is not graded")
                .doesNotContain("Stopped after");
    }

    @Test
    void onlyAClassHasALimitForItsWholeRunWhichGrowsWithTheTimeout() {
        assertThat(Mode.FOLDERS.thinkingTime(100, Duration.ofSeconds(2))).isEqualTo(Duration.ofSeconds(130));
        assertThat(Mode.FOLDERS.thinkingTime(100, Duration.ofSeconds(6))).isEqualTo(Duration.ofSeconds(390));
        assertThat(Mode.FOLDERS.thinkingTime(100, Program.FOR_EVER)).isEqualTo(Program.FOR_EVER);
        assertThat(Mode.SOLO.thinkingTime(100, Duration.ofSeconds(2))).isEqualTo(Program.FOR_EVER);
    }

    /** Plays 20 games at each of two sizes. */
    private void play(Mode mode, Optional<Series.Played> played, String... names) throws Exception {
        Program.Launch launch = Program.Launch.of(List.of("agent"), Duration.ofSeconds(2));
        List<Entrant> entrants = Stream.of(names)
                .map(name -> new Entrant(Work.of(name, launch), Optional.empty(), Optional.empty()))
                .toList();
        try (Scoreboard board = new Scoreboard(
                Stdio.of(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream(),
                        Map.of()),
                new TableReport(new PrintWriter(text)))) {
            new Benchmark(board, 20, 2, mode, entrants)
                    .play(List.of(new FixedSeries(4, played, error), new FixedSeries(5, played, error)));
        }
    }

    /** Starts no process. Every game of a program ends as {@code played}, or with an error if that is empty. */
    private record FixedSeries(int size, Optional<Series.Played> played, IOException error) implements Series {
        @Override
        public String heading(int games) {
            return "Size " + size;
        }

        @Override
        public Report.Subject subject() {
            return Report.Subject.grid(size);
        }

        @Override
        public long seed(int game) {
            return game;
        }

        @Override
        public Map<String, NumberedGames> builtIn() {
            return Map.of(BEST, LOSES_GAME_ONE);
        }

        @Override
        public void start(Program program) {}

        @Override
        public String usualName() {
            return "agent";
        }

        @Override
        public void askForAMove(Program program, int cave) {
            throw new AssertionError("a benchmark holds no trials");
        }

        @Override
        public Played play(int game, Program program, Listener transcript) throws IOException {
            return played.orElseThrow(() -> error);
        }

        @Override
        public String replay(int game, Optional<Program.Launch> program) {
            return "replay " + game;
        }
    }
}
