package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnTest {
    @Test
    void theLessonsFollowEachOtherAndLeadToTodaysDaily(@TempDir Path state) {
        Result result = InProcess.run(state, "e\nshoot e\nshoot w\ne\nw\nw\nn\nn\ne\ns\ne\n\n", "learn");
        assertThat(result.out().lines().filter(line -> line.startsWith("Right!")))
                .hasSize(11);
        assertThat(result.out())
                .startsWith("Lesson 1 of 6")
                .containsSubsequence(
                        "So row 2, column 2 is safe.",
                        "Lesson 2 of 6",
                        "must hit.",
                        "Lesson 6 of 6",
                        "today's daily",
                        "Hunt the Wumpus   6x6");
        assertThat(state).isEmptyDirectory();
    }

    @Test
    void anActionThatCannotBeProvedIsNotPlayedEvenIfItWouldHaveWorked() {
        String out = InProcess.run("shoot n\ngo 1 3\ns\nhint\nwhy\ncandidates\nquit\n", "learn")
                .out();
        assertThat(out)
                .containsSubsequence(
                        "not sure to hit",
                        "You walk 3 steps.",
                        "into row 2, column 3, is not sure to be safe",
                        "could be in",
                        "Hint: ",
                        "is safe.",
                        "row 2, column 3: bats",
                        "learn 1")
                .doesNotContain("Arrows: 2", "Room: row 2, column 3", "Right!");
    }

    @Test
    void theLastLessonShowsTheOldStenchAndTheShotInLineModeToo() {
        assertThat(InProcess.run("", "learn", "6").out()).contains("w dead Wumpus", "|%^ |", "| w |");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "7", "-1", "two"})
    void aBadNumberIsRefusedWithTheValidOnes(String number) {
        Result result = InProcess.run("", "learn", number);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("from 1 to 6");
    }
}
