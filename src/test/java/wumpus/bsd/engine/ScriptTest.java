package wumpus.bsd.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.bsd.hunter.protocol.Marker;
import wumpus.chance.SplitMix;

class ScriptTest {
    @ParameterizedTest
    @CsvSource({
        "WON, A horrible roar fills the cave, slain the evil Wumpus and won the game",
        "FELL, The whistling sound and updraft, *AAAUUUU",
        "EATEN, Much to the delight of the Wumpus, *ROAR* *chomp*",
        "SHOT_SELF, *Thwack!*  A sudden piercing feeling, *Thwack!*",
        "OUT_OF_ARROWS, You turn and look at your quiver, last arrow"
    })
    void anEndingOpensWithTheRealWordsAndKeepsItsMarker(Result result, String opening, String marker) {
        String story = Script.story(List.of(), Optional.of(result));
        assertThat(story).contains("\n" + opening, marker);
        assertThat(Marker.in(story)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "SURVIVED_PIT, Without conscious thought, rocky outcrop",
        "BOWSTRING_BROKE, Your bowstring breaks!, The arrow is weakly shot",
        "ARROW_WAVERED, The arrow wavers in its flight, arrow wavers"
    })
    void aHappeningOpensWithTheRealWords(Happening.Plain happening, String opening, String later) {
        assertThat(Script.story(List.of(happening), Optional.empty()))
                .startsWith(opening)
                .contains(later);
    }

    @Test
    void theInstructionsAndTheComplaintsOpenWithTheRealWords() {
        Dialogue dialogue = new Dialogue(Settings.DEFAULT, new SplitMix(1));
        assertThat(dialogue.answer("y")).startsWith("\nWelcome to the game of Hunt the Wumpus.");
        assertThat(dialogue.answer("s")).startsWith("The arrow falls to the ground");
        assertThat(dialogue.answer("m 99")).startsWith("What?  The cave surely");
        assertThat(dialogue.answer("-5")).startsWith("Sorry, but we're constrained");
    }
}
