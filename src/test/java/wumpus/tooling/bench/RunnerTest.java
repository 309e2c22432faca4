package wumpus.tooling.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import wumpus.chance.Interval;
import wumpus.console.Pipes;

class RunnerTest {
    @Test
    void everyGameIsPlayedOnceWhateverTheThreads() throws Exception {
        for (int threads : List.of(1, 3, 16)) {
            Tally tally = play(game -> game % 10 == 7 ? Outcome.lost("pit", 1) : Outcome.won(game), threads)
                    .tally();
            assertThat(tally.wins()).isEqualTo(9_000);
            assertThat(tally.losses()).containsExactly(Map.entry("pit", 1_000L));
            assertThat(tally.firstLost()).containsExactly(7, 17, 27);
            assertThat(tally.actionsPerWin()).isEqualTo((49_995_000 - 5_002_000) / 9_000.0);
        }
    }

    @Test
    void aFailureEndsTheRunAndKeepsTheTally() throws Exception {
        Score row = play(
                game -> {
                    if (game == 5) {
                        throw new IOException("gone");
                    }
                    return Outcome.won(1);
                },
                1);
        assertThat(row.tally().games()).isEqualTo(5);
        assertThat(row.failure().orElseThrow()).hasMessage("gone");
    }

    @Test
    void theIntervalIsWilsons() {
        assertThat(Interval.wilson(81, 263).low()).isCloseTo(0.2553, within(1e-4));
        assertThat(Interval.wilson(81, 263).high()).isCloseTo(0.3662, within(1e-4));
    }

    private static Score play(NumberedGames agentGames, int threads) throws InterruptedException {
        try (Runner runner = new Runner(Pipes.of(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                Map.of()))) {
            return runner.play("test", agentGames, 10_000, threads);
        }
    }
}
