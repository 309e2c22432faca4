package wumpus.bsd.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wumpus.Fuzz;
import wumpus.chance.SplitMix;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bsdbench.WumpSeries;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;

class DialogueFuzzTest {
    @Test
    void everyMangledLineIsAnsweredWithAPromptUntilThePlayerLeaves() {
        Fuzz.mutants("n\nm 3\nm\n7\ns 1 2 3 4 5 6\ns 19\nm 21\ny\nn\ns 2 -1\n", 2_000)
                .forEach(input -> {
                    Dialogue dialogue = new Dialogue(Settings.DEFAULT, new SplitMix(input.hashCode()));
                    input.lines().forEach(line -> {
                        String reply = dialogue.answer(line);
                        assertThat(reply).matches(dialogue.isOver() ? "" : "[ -~\n]*[?)] ");
                    });
                });
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anAgentThatSendsMangledLinesEndsInAnOutcomeThatIsFitToPrint(@TempDir Path folder) throws IOException {
        for (String replies : Fuzz.mutants("n\nm 3\nm\n7\ns 1 2 3 4 5 6\ns 19\nm 21\ns 2\ns 2\ns 2\n", 25)
                .toList()) {
            Path file = Files.write(folder.resolve("replies"), replies.getBytes(UTF_8));
            try (Program agent =
                    new Program(Launch.of(List.of("cat", file.toString()), Duration.ofSeconds(20)), errors -> {})) {
                Series.Played attempt = new WumpSeries(1, Set.of()).play(0, agent, new Deaf());
                assertThat(attempt.outcome().loss().orElse("won"))
                        .isIn("won", "exited", "quit", "pit", "bats", "wumpus", "arrows", "own-arrow");
                attempt.failure().ifPresent(failure -> Fuzz.assertFitToPrint(failure.report()));
            }
        }
    }

    private static final class Deaf implements Series.Listener {
        @Override
        public void sent(String text) {}

        @Override
        public void received(String line) {}
    }
}
