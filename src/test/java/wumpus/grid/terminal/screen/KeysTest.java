package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Saver;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;

class KeysTest {
    private static final SavedGame PUZZLE =
            SavedGame.fresh(Deal.first(Caves.layout("""
            * . G .
            . . . .
            W . . B
            . P P B
            """), 1), Caves.CLASSIC.with(Puzzle.of(Level.EASY)));

    @Test
    void oneRowMakesAKeyWorkAndNamesItOnTheBottomLineAndInTheHelp() {
        ScriptedScreen screen = new ScriptedScreen().type("? \033z");
        Optional<String> answer = Keys.ask(
                () -> new Keys<String>()
                        .answer("y or z", "yodel", "sing loudly", "sung")
                        .help(screen),
                line -> screen.ask(
                        (width, height) -> {
                            Canvas canvas = new Canvas(width, height);
                            line.draw(canvas);
                            return canvas;
                        },
                        Screen.FOREVER));

        assertThat(answer).contains("sung");
        assertThat(screen.frames().get(0)).contains("y yodel  ? help  q quit");
        assertThat(screen.frames().get(2)).containsPattern("y or z +sing loudly");
    }

    @ParameterizedTest
    @CsvSource({"40, 12", "80, 24"})
    void everyBottomLineShowsTheWayOutAndNoTwoOfItsKeysDoTheSame(int columns, int rows) {
        ScriptedScreen screen = new ScriptedScreen().sized(columns, rows);
        screen.type("hh\033 \033md\033g\033?\033ssv\033u swddx\033")
                .play(PUZZLE, Optional.empty(), Saver.in(Optional.empty()));

        assertThat(screen.last()).contains("Lessons");
        for (String frame : screen.frames()) {
            String line = frame.substring(frame.lastIndexOf('\n') + 1).strip();
            assertThat(line).containsPattern("q quit|Esc menu");
            assertThat(Stream.of(line.split("  ", -1)).map(item -> item.replaceFirst("\\S+ ", "")))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aWinIsAMomentOfUnderASecondAndThenTheCardHasAFace() {
        ScriptedScreen screen = new ScriptedScreen();
        screen.type(" sddx").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty()));

        assertThat(screen.flashes.entrySet().stream()
                        .filter(flash -> flash.getKey().contains("DAYLIGHT"))
                        .mapToLong(Map.Entry::getValue)
                        .sum())
                .isBetween(500L, 999L);
        assertThat(screen.last()).contains("(x) (x)", "YOU WIN");
    }
}
