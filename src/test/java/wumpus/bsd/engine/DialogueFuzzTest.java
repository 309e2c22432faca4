package wumpus.bsd.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wumpus.Fuzz;
import wumpus.chance.SplitMix;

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
}
