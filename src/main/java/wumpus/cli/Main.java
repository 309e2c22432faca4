package wumpus.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import wumpus.console.Shell;
import wumpus.console.Stdio;
import wumpus.console.Terminals;
import wumpus.grid.coach.Dealer;
import wumpus.grid.odds.NoOddsException;
import wumpus.text.BadFileException;
import wumpus.text.Locales;
import wumpus.text.Text;
import wumpus.tooling.link.MachineException;

/**
 * The entry point: {@code java -jar wumpus.jar 6} runs {@link PlayCommand}, and {@code --help} lists the rest. It picks
 * the command, and turns every failure into a short message and an exit code.
 */
public final class Main {
    private static final List<String> SUBCOMMANDS =
            List.of("learn", "daily", "stats", "resume", "review", "bench", "bsd");

    private final Stdio stdio;

    Main(Stdio stdio) {
        this.stdio = stdio;
    }

    public static void main(String[] args) throws InterruptedException {
        // Only for a fast start-up: picocli would load these classes, and no option needs its converters for them.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Stdio stdio = Stdio.ofProcess();
        Thread loader = Terminals.preload(stdio);
        int exitCode = new Main(stdio).run(args);
        loader.join();
        System.exit(exitCode);
    }

    /** Runs the command that the arguments name, and returns its exit code. */
    int run(String... args) {
        int exitCode = execute(args);
        Optional<String> lostOutput = stdio.outputFault();
        lostOutput.ifPresent(cause -> stdio.printMessage("cannot write the output: " + cause));
        return lostOutput.isPresent() && exitCode == ExitCode.OK ? ExitCode.SOFTWARE : exitCode;
    }

    private int execute(String[] args) {
        for (String argument : args) {
            if (!Locales.localeAdvice(argument).isEmpty()) {
                stdio.printMessage("cannot read an argument" + Locales.localeAdvice(argument));
                return ExitCode.USAGE;
            }
        }
        try {
            // The home screen has no options, so skip picocli, which takes a third of the start-up time.
            if (args.length == 0 && DisplayOptions.playFromHome(stdio)) {
                return ExitCode.OK;
            }
            return commands(args)
                    .setExpandAtFiles(false)
                    .setOut(stdio.out())
                    .setExecutionStrategy(this::call)
                    .setParameterExceptionHandler(this::refuse)
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                    .execute(args);
        } catch (IOException | RuntimeException failure) {
            return report(failure);
        } catch (ExceptionInInitializerError constantFailed) {
            return report(Objects.requireNonNullElse(constantFailed.getCause(), constantFailed));
        } catch (OutOfMemoryError e) {
            stdio.printMessage("out of memory; give Java more with -Xmx1g, which may go in JAVA_TOOL_OPTIONS");
            return ExitCode.SOFTWARE;
        }
    }

    /** Returns the top command with only the subcommands that these arguments need. Each one would slow start-up. */
    static CommandLine commands(String... args) {
        CommandLine top = new CommandLine(new PlayCommand());
        for (String name : SUBCOMMANDS) {
            if ((args.length > 0 && args[0].equals(name)) || List.of(args).contains("--help")) {
                top.addSubcommand(subcommand(name));
            }
        }
        return top;
    }

    private int call(ParseResult parsed) {
        for (CommandLine command : parsed.asCommandLineList()) {
            command.<BaseCommand>getCommand().connect(stdio);
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static Object subcommand(String name) {
        return switch (name) {
            case "learn" -> new LearnCommand();
            case "daily" -> new DailyCommand();
            case "stats" -> new StatsCommand();
            case "resume" -> new ResumeCommand();
            case "review" -> new ReviewCommand();
            case "bench" -> new BenchCommand();
            default -> new BsdCommand();
        };
    }

    private int refuse(ParameterException problem, String[] args) {
        stdio.printMessage(
                problem.getCause() instanceof Converters.BadValueException bad
                        ? explain(problem, bad)
                        : String.valueOf(problem.getMessage()));
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        stdio.err().println("Try: " + command.replace("wumpus", Shell.self()) + " --help");
        return ExitCode.USAGE;
    }

    private static String explain(ParameterException problem, Converters.BadValueException bad) {
        if (problem.getArgSpec() instanceof OptionSpec option) {
            return option.longestName() + " " + bad.getMessage();
        }
        if (problem.getCommandLine().getParent() == null && problem.getValue().matches("\\p{L}.*")) {
            return Text.quote(problem.getValue()) + " is not a SIZE from 4 to 100. The commands "
                    + Text.list(SUBCOMMANDS, "and") + " must come first, and a cave file needs --cave.";
        }
        return problem.getArgSpec().paramLabel() + " " + bad.getMessage();
    }

    /** Says what went wrong, and returns the exit code for it. */
    int report(Throwable failure) {
        if (failure instanceof BadFileException
                || failure instanceof NoOddsException
                || failure instanceof Dealer.NoSuchCaveException) {
            stdio.printMessage(String.valueOf(failure.getMessage()));
            return ExitCode.USAGE;
        }
        if (failure instanceof IOException outside) {
            stdio.printMessage(Text.cause(outside));
        } else {
            stdio.printMessage(
                    failure instanceof MachineException
                            ? String.valueOf(failure.getMessage())
                            : "internal error" + place(failure) + ": " + failure);
        }
        return ExitCode.SOFTWARE;
    }

    /**
     * Returns the last line of this project's code that ran. If a failure wraps another, the inner one knows the real
     * place.
     */
    private static String place(Throwable failure) {
        String inner = failure.getCause() == null ? "" : place(failure.getCause());
        if (!inner.isEmpty()) {
            return inner;
        }
        for (StackTraceElement frame : failure.getStackTrace()) {
            if (frame.getClassName().startsWith("wumpus.")) {
                return " in " + frame.getClassName() + ", line " + frame.getLineNumber();
            }
        }
        return "";
    }
}
