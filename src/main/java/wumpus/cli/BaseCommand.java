package wumpus.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command shares: the order of its help, and a way to refuse its options. */
@Command(sortOptions = false, sortSynopsis = false)
abstract class BaseCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    /** Returns the exception that refuses the command line. */
    ParameterException refusal(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** Reads a number where a converter will not do: its range depends on another option, or it is one of a list. */
    int number(String name, String text, int min, int max) {
        try {
            return (int) Converters.whole(text, min, max);
        } catch (Converters.BadValueException bad) {
            throw refusal(name + " " + bad.getMessage());
        }
    }
}
