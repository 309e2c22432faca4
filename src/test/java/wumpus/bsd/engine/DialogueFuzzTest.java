package wumpus.bsd.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
    void aProgramThatSendsMangledLinesGetsTheGameThatTheDialogueGives(@TempDir Path folder) throws IOException {
        List<String> mutants = Fuzz.mutants("n\nm 3\nm\n7\ns 1 2 3 4 5 6\ns 19\nm 21\ns 2\ns 2\ns 2\n", 25)
                .toList();
        Set<String> endings = new TreeSet<>();
        for (int seed = 0; seed < mutants.size(); seed++) {
            byte[] replies = mutants.get(seed).getBytes(UTF_8);
            Path file = Files.write(folder.resolve("replies"), replies);
            Game expected = playDirectly(seed, new String(replies, UTF_8));
            assertThat(playAsAProgram(seed, file))
                    .as("seed %d, with the bytes %s", seed, HexFormat.of().formatHex(replies))
                    .isEqualTo(expected);
            endings.add(expected.ending());
        }
        assertThat(endings).contains("exited", "won", "arrows");
    }

    /** How a game ended, after how many commands, and all the text that the player was sent. */
    private record Game(String ending, int commands, String text) {}

    private static Game playAsAProgram(int seed, Path replies) throws IOException {
        StringBuilder text = new StringBuilder();
        Series.Listener listener = new Series.Listener() {
            @Override
            public void sent(String piece) {
                text.append(piece);
            }
        };
        Launch cat = Launch.of(List.of("cat", replies.toString()), Duration.ofSeconds(20));
        try (Program program = new Program(cat, errors -> {})) {
            Series.Played played = new WumpSeries(seed, Set.of()).play(0, program, listener);
            played.failure().ifPresent(failure -> Fuzz.assertFitToPrint(failure.report()));
            return new Game(
                    played.outcome().loss().orElse("won"), played.outcome().actions(), text.toString());
        }
    }

    private static Game playDirectly(int seed, String replies) {
        Dialogue dialogue = new Dialogue(Settings.DEFAULT, new SplitMix(seed));
        StringBuilder text = new StringBuilder(dialogue.opening());
        // A line counts only once its newline has arrived.
        List<String> lines = replies.substring(0, replies.lastIndexOf('\n') + 1)
                .replace("\r", "")
                .lines()
                .toList();
        int read = 0;
        String reply = "";
        while (dialogue.isPlaying() && read < lines.size()) {
            reply = dialogue.answer(lines.get(read++));
            text.append(reply);
        }
        String ending = switch (dialogue.result().orElse(Result.LEFT)) {
            case WON -> "won";
            case FELL -> reply.contains("*flap*") ? "bats" : "pit";
            case EATEN -> reply.contains("*flap*") ? "bats" : "wumpus";
            case SHOT_SELF -> "own-arrow";
            case OUT_OF_ARROWS -> "arrows";
            case LEFT -> dialogue.isOver() ? "quit" : "exited";
        };
        // The first line answers the question about instructions, so it is no command.
        return new Game(ending, Math.max(0, read - 1), text.toString());
    }
}
