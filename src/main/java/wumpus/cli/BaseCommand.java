package wumpus.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wumpus.console.Shell;
import wumpus.console.Stdio;
import wumpus.grid.history.StateFolder;
import wumpus.text.BadFileException;
import wumpus.text.Text;

/** What every command shares: its streams, the order of its help, and a way to refuse its options. */
@Command(sortOptions = false, sortSynopsis = false)
abstract class BaseCommand implements Callable<Integer> {
    /** Starts an example in the help. Picocli fills in the name of the script that started the game, if one did. */
    static final String EXAMPLE = "Example: ${sys:" + Shell.LAUNCHER + ":-java -jar wumpus.jar} ";

    @Spec
    private CommandSpec spec;

    private @Nullable Stdio stdio;

    /** Gives the command its streams. Picocli makes some commands itself, so a constructor cannot. */
    void connect(Stdio streams) {
        stdio = streams;
    }

    Stdio stdio() {
        return Objects.requireNonNull(stdio, "the command has no streams yet");
    }

    /** Prints a line for a person to read. */
    void say(String line) {
        stdio().outForPeople().println(Text.printable(line));
    }

    StateFolder stateFolder() throws BadFileException {
        return StateFolder.ofUser(stdio().environment());
    }

    /** Returns the exception for a usage error. */
    ParameterException refusal(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /**
     * Reads a number in a range. An option that several commands share has a converter in {@link Converters} instead.
     */
    int number(String name, String text, int min, int max) {
        try {
            return (int) Converters.whole(text, min, max);
        } catch (Converters.BadValueException bad) {
            throw refusal(name + " " + bad.getMessage());
        }
    }
}
