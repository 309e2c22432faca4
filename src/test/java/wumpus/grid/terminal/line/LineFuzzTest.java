package wumpus.grid.terminal.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wumpus.Fuzz;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.history.Preferences;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.store.SavedGame;

class LineFuzzTest {
    @Test
    void mangledCommandsAreAnsweredUntilTheInputEndsAndNothingOfThemIsEchoed() {
        Fuzz.mutants(
                        "n\nmove east\nexplore\ngo 2 3\ngo row 1, column 4\nhint\nwhy\nfire s\nodds\nshoot\nsouth\nhelp\nw\nsame\n",
                        150)
                .forEach(input -> {
                    StringWriter out = new StringWriter();
                    LineMode mode = new LineMode(new StringReader(input), new PrintWriter(out), warning -> {}, false);
                    Deal deal = Deal.of(4, input.hashCode());
                    try (Session session = new Session(
                            mode,
                            Optional.empty(),
                            Saver.in(Optional.empty()),
                            new Preferences(Optional.empty()),
                            false)) {
                        session.play(SavedGame.fresh(deal, Caves.CLASSIC), Optional.empty());
                        assertThat(out.toString()
                                        .lines()
                                        .filter(line -> line.startsWith("Arrows: "))
                                        .count())
                                .isLessThanOrEqualTo(1 + input.lines().count());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                    assertThat(out.toString())
                            .matches("[ -~\r\n]*")
                            .endsWith("--seed " + input.hashCode() + System.lineSeparator());
                });
    }
}
