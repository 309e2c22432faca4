package wumpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.text.Text;

/** Makes hostile input for parsers: a good sample with a few things wrong with it, or plain noise. */
public final class Fuzz {
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "\r",
            "\0",
            " ",
            "\t",
            ",",
            ".",
            "-",
            "\"",
            "\\",
            "{",
            "[",
            "]",
            "}",
            "0",
            "1",
            "7",
            "19",
            "99999999999999999999",
            "\033[2J",
            "\u009b",
            "\ufeff",
            "\u00a0",
            "\u0130",
            "\ud83d",
            "\ud83d\ude00",
            "#",
            "*");

    private Fuzz() {}

    /** Returns so many mutants of a sample, always the same ones. */
    public static Stream<String> mutants(String sample, int count) {
        return IntStream.range(0, count).mapToObj(seed -> mutant(sample, new SplitMix(seed)));
    }

    /** Checks that a message could be shown as it is: short, and with no control characters but newlines. */
    public static void assertFitToPrint(String message) {
        assertThat(message).isNotBlank().hasSizeLessThan(2_000).isEqualTo(Text.printable(message));
    }

    private static String mutant(String sample, Dice dice) {
        StringBuilder text = new StringBuilder(sample);
        if (dice.chance(1, 20)) {
            text.setLength(0);
            IntStream.range(0, dice.below(300)).forEach(i -> text.append((char) dice.below(256)));
        }
        for (int edits = 1 + dice.below(3); edits > 0; edits--) {
            int start = dice.below(text.length() + 1);
            int end = Math.min(text.length(), start + dice.below(dice.chance(1, 4) ? 60 : 3));
            switch (dice.below(4)) {
                case 0 -> text.delete(start, end);
                case 1 -> text.insert(dice.below(text.length() + 1), text.substring(start, end));
                case 2 -> text.replace(start, end, dice.pick(SPLINTERS));
                default -> text.insert(start, dice.pick(SPLINTERS));
            }
        }
        return text.toString();
    }
}
