package wumpus.grid.terminal.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaperTest {
    @ParameterizedTest
    @EnumSource(value = Paper.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void everyInkHasAContrastOfAtLeastFourAndAHalf(Paper paper) {
        for (Ink ink : Ink.values()) {
            double one = luminance(paper.colour) + 0.05;
            double other = luminance(paper.colourOf(ink)) + 0.05;
            // Walls are meant to be faint.
            if (ink != Ink.WALL) {
                assertThat(Math.max(one, other) / Math.min(one, other))
                        .as(ink.name())
                        .isGreaterThanOrEqualTo(4.5);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DARK_CLUE", "ANSWER", "DANGER"})
    void aVisitedRoomStaysLitInEveryColourAndWithNone(Paper paper) {
        RoomView visited = new RoomView(false, true);
        RoomView unvisited = new RoomView(false, false);
        visited.colour(paper);
        unvisited.colour(paper);

        assertThat(luminance(visited.paper.colour)).isGreaterThan(0.5);
        assertThat(luminance(unvisited.paper.colour)).isLessThan(0.2);
        assertThat(visited.paper.style(Ink.PLAIN, false))
                .isEqualTo(unvisited.paper.style(Ink.PLAIN, false).inverse());
    }

    @Test
    void noInkColoursTheTerminalsOwnBackground() {
        assertThat(Ink.values()).allMatch(ink -> Paper.NONE.style(ink, true).equals(Paper.NONE.style(ink, false)));
    }

    /** The relative luminance of WCAG 2. */
    private static double luminance(int colour) {
        int rgb = org.jline.utils.Colors.rgbColor(colour);
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear((rgb >> 8) & 255) + 0.0722 * linear(rgb & 255);
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
