package wumpus.grid.terminal.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import wumpus.Fuzz;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Journal;
import wumpus.grid.session.Driver;

class LineFuzzTest {
    @Test
    void mangledCommandsAreAnsweredUntilTheInputEndsAndNothingOfThemIsEchoed() {
        Fuzz.mutants(
                        "n\nmove east\nexplore\ngo 2 3\ngo row 1, column 4\nhint\nwhy\nfire s\nodds\nshoot\nsouth\nhelp\nw\nsame\n",
                        150)
                .forEach(input -> {
                    StringWriter out = new StringWriter();
                    try (LineMode mode = new LineMode(
                            new StringReader(input), new PrintWriter(out), warning -> {}, new Driver.Person())) {
                        mode.begin(Caves.open(Deal.of(4, 0).start().journal()));
                        Journal journal = Deal.of(4, input.hashCode()).start().play(mode, Long.MAX_VALUE);
                        if (journal.isOver()) {
                            mode.finish(journal);
                        }
                        assertThat(out.toString()
                                        .lines()
                                        .filter(line -> line.startsWith("Arrows: "))
                                        .count())
                                .isLessThanOrEqualTo(1 + input.lines().count());
                    }
                    assertThat(out.toString()).matches("[ -~\r\n]*").endsWith("--seed 0" + System.lineSeparator());
                });
    }
}
