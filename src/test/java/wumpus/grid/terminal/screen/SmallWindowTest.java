package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wumpus.grid.history.StateFolder;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;

class SmallWindowTest {
    @Test
    void everyPageCanBeDrawnInEveryWindowUpTo45By14(@TempDir Path path) {
        StateFolder folder = new StateFolder(path, InstantSource.fixed(Instant.parse("2027-01-06T12:00:00Z")));
        ScriptedScreen screen = new ScriptedScreen().sized(40, 12).inspecting(SmallWindowTest::drawAtEverySize);
        // The help, a lesson with its proof, the calendar and its figures, and then a daily that is lost and reviewed.
        screen.type("? \033\rhhd\033s\r\t\033\rcxhho\033mw\033g\033 w w wy\033vaw\033u\033")
                .home(folder);

        assertThat(String.join("\n", screen.frames()))
                .contains(
                        "How to",
                        "Right!",
                        "Days in a row",
                        "Hint",
                        "AIMING",
                        "LAST ARROW",
                        "Wumpus daily",
                        "Esc back");
    }

    private static void drawAtEverySize(Screen.Picture picture) {
        for (int columns = 1; columns <= 45; columns++) {
            for (int rows = 1; rows <= 14; rows++) {
                Canvas canvas = Screen.frame(picture, columns, rows);
                assertThat(canvas.height()).isEqualTo(rows);
                if (rows >= 2 && columns >= 26) {
                    assertThat(canvas.lines().get(0).contains("too small")).isEqualTo(columns < 40 || rows < 12);
                }
            }
        }
    }
}
