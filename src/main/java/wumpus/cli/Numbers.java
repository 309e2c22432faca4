package wumpus.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import wumpus.chance.Seeds;
import wumpus.grid.player.Rules;
import wumpus.text.Text;

/** Checks numbers on the command line, with messages that give the valid range. */
final class Numbers {
    private Numbers() {}

    /** Reads the size of a cave. */
    static int size(CommandSpec command, String text) {
        return (int) within(command, "SIZE", text, Rules.MIN_SIZE, Rules.MAX_SIZE);
    }

    /** Reads a seed, or makes a fresh one if none was given. */
    static long seed(CommandSpec command, @Nullable String text) {
        return text == null ? Seeds.fresh() : within(command, "--seed", text, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads a whole number from {@code min} to {@code max}, or refuses the command line. */
    static long within(CommandSpec command, String name, String text, long min, long max) {
        try {
            long number = Long.parseLong(text);
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // Gets the same message as a number out of range.
        }
        throw new ParameterException(
                command.commandLine(),
                name + " must be a whole number from " + min + " to " + max + ", not " + Text.quote(text));
    }
}
