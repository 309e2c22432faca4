package wumpus.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import wumpus.chance.Seeds;
import wumpus.grid.player.Rules;
import wumpus.text.Text;

/** Checks the values on a command line, with messages that say which values are valid. */
record Arguments(CommandSpec command) {
    /** Returns the word by which a choice is named. */
    static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    /** Reads the size of a cave. */
    int size(String text) {
        return (int) number("SIZE", text, Rules.MIN_SIZE, Rules.MAX_SIZE);
    }

    /** Reads a seed, or makes a fresh one if none was given. */
    long seed(@Nullable String text) {
        return text == null ? Seeds.fresh() : number("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads a count from 1 to {@code max}. */
    int count(String name, String text, int max) {
        return (int) number(name, text, 1, max);
    }

    /** Reads a whole number from {@code min} to {@code max}. */
    long number(String name, String text, long min, long max) {
        return Text.wholeNumber(text, min, max)
                .orElseThrow(() -> refusal(
                        name + " must be a whole number from " + min + " to " + max + ", not " + Text.quote(text)));
    }

    /** Reads a time in seconds, from a millisecond to an hour. */
    Duration seconds(String name, String text) {
        double seconds = text.matches("\\d{0,9}\\.?\\d{1,9}") ? Double.parseDouble(text) : 0;
        if (seconds < 0.001 || seconds > 3_600) {
            throw refusal(name + " must be a number of seconds from 0.001 to 3600, not " + Text.quote(text));
        }
        return Duration.ofMillis(Math.round(1_000 * seconds));
    }

    /** Reads one of some choices, in either case. */
    <E extends Enum<E>> E choice(String name, String text, E[] choices) {
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(text)) {
                return choice;
            }
        }
        List<String> words = Arrays.stream(choices).map(Arguments::word).toList();
        throw refusal(name + " must be " + Text.list(words, "or") + ", not " + Text.quote(text));
    }

    /** Reads {@code --command} as a program and its arguments. */
    List<String> program(String text) {
        try {
            return Shell.split(text);
        } catch (IllegalArgumentException e) {
            throw refusal("--command " + e.getMessage());
        }
    }

    /** Returns the exception that refuses the command line. */
    ParameterException refusal(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
