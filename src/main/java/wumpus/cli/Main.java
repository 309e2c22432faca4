package wumpus.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import wumpus.grid.store.BadFileException;
import wumpus.grid.terminal.screen.Terminals;
import wumpus.text.Text;

/**
 * The entry point: {@code java -jar wumpus.jar 6} plays, and {@code --help} lists the rest. It picks the command, and
 * turns every failure into a short message and an exit code.
 */
public final class Main {
    private Main() {}

    /** Runs the command that the arguments name, and exits with its code. */
    public static void main(String[] args) throws InterruptedException {
        // JLine and picocli are each slow to load, so they load side by side.
        Thread preload = new Thread(Main::preloadTerminal);
        preload.start();
        int exitCode = execute(args);
        // Leaving halfway through would strand JLine's files in the temporary folder.
        preload.join();
        System.exit(exitCode);
    }

    private static int execute(String[] args) {
        try {
            return commands(args.length == 0 ? "" : args[0], List.of(args).contains("--help"))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            Stdio.complain("out of memory; give Java more, as in java -Xmx1g");
            return ExitCode.SOFTWARE;
        }
    }

    private static void preloadTerminal() {
        if (Stdio.isTerminal()) {
            Terminals.preload();
        }
    }

    /** Reads the options of only the commands that may be needed, as each one delays the first frame. */
    private static CommandLine commands(String first, boolean all) {
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        CommandLine top = new CommandLine(new PlayCommand());
        if (all || first.equals("resume")) {
            top.addSubcommand(new ResumeCommand());
        }
        if (all || first.equals("review")) {
            top.addSubcommand(new ReviewCommand());
        }
        if (all || first.equals("bench")) {
            top.addSubcommand(new BenchCommand());
        }
        if (all || first.equals("bsd")) {
            top.addSubcommand(new BsdCommand());
        }
        return top.setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::refuse)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure));
    }

    private static int refuse(ParameterException problem, String[] args) {
        Stdio.complain(String.valueOf(problem.getMessage()));
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        System.err.println("Try: " + command.replace("wumpus", Shell.self()) + " --help");
        return ExitCode.USAGE;
    }

    private static int report(Exception failure) {
        if (failure instanceof BadFileException) {
            Stdio.complain(String.valueOf(failure.getMessage()));
            return ExitCode.USAGE;
        }
        Stdio.complain(failure instanceof IOException outside ? Text.cause(outside) : "internal error: " + failure);
        return ExitCode.SOFTWARE;
    }
}
