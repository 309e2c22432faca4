package wumpus.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wumpus.bench.Benchmark;
import wumpus.bench.CsvReport;
import wumpus.bench.Entrant;
import wumpus.bench.Entrants;
import wumpus.bench.JsonReport;
import wumpus.bench.Mode;
import wumpus.bench.Report;
import wumpus.bench.Scoreboard;
import wumpus.bench.Series;
import wumpus.console.Stdio;
import wumpus.handin.BadFolderException;
import wumpus.handin.Classroom;
import wumpus.handin.Work;
import wumpus.link.Program;
import wumpus.link.Sandbox;
import wumpus.link.Tools;
import wumpus.text.Locales;

/** The flags that both kinds of {@code bench} share: whose programs to run, and how to report on them. */
final class GradingOptions {
    static final long DEFAULT_SEED = 1;

    @Mixin
    private ProgramOptions program;

    @Option(
            names = "--class",
            paramLabel = "DOWNLOAD",
            description =
                    "Grade each student's work in a zip or a folder. With --command, run that in each student's folder. See docs/teaching.md.")
    private @Nullable Path download;

    @Option(
            names = "--handin",
            paramLabel = "WORK",
            description = "Grade one student's zip, folder or file, just as --class would.")
    private @Nullable Path work;

    @Option(names = "--sandbox", description = "Run --command in bubblewrap.")
    private boolean sandbox;

    @Option(
            names = "--no-sandbox",
            description = "Grade handed-in work without bubblewrap. The work can then do all that you can.")
    private boolean noSandbox;

    @Option(
            names = "--log",
            paramLabel = "DIR",
            description = "Keep each game's result, the standard error, and the input of lost games.")
    private @Nullable Path logFolder;

    @Option(names = "--json", description = "Print one JSON object for each row.")
    private boolean json;

    @Option(names = "--csv", description = "Print rows for a spreadsheet.")
    private boolean csv;

    private boolean startsWump;

    void letProgramsStartWump() {
        startsWump = true;
    }

    boolean namesAProgram() {
        return program.launch().isPresent() || download != null || work != null;
    }

    /**
     * Plays the series, and prints the results.
     *
     * @param records where to save lost games of programs
     */
    void run(BaseCommand owner, List<? extends Series> all, int games, int threads, Optional<Path> records)
            throws IOException, InterruptedException {
        check(owner, records);
        Mode mode = mode();
        Tools tools = new Tools(owner.stdio().environment());
        try (Classroom classroom = mode == Mode.HANDED_IN ? new Classroom(all.get(0), owner.stdio()::complain) : null) {
            List<Entrant> entrants;
            try {
                Entrants finder = new Entrants(Optional.ofNullable(logFolder), records);
                entrants = classroom == null
                        ? commandEntrants(tools, finder)
                        : finder.handedIn(handedIn(classroom, tools));
            } catch (InvalidPathException name) {
                throw owner.refusal(Locales.cannotSpell(name.getInput()) + ". Nobody has been graded.");
            } catch (BadFolderException bad) {
                throw owner.refusal(String.valueOf(bad.getMessage()));
            }
            if (download != null && all.get(0).seed(0) == DEFAULT_SEED) {
                owner.stdio()
                        .complain(
                                "this is the default seed, on which everyone has practised. For grades, choose a secret --seed.");
            }
            try (Scoreboard board = new Scoreboard(owner.stdio(), report(owner.stdio(), entrants))) {
                new Benchmark(board, games, threads, mode, entrants).play(all);
            }
        }
    }

    private void check(BaseCommand owner, Optional<Path> records) {
        if ((json && csv) || (sandbox && noSandbox)) {
            throw owner.refusal(
                    "choose only one of " + (json && csv ? "--json and --csv" : "--sandbox and --no-sandbox"));
        }
        if (work != null && (download != null || program.launch().isPresent())) {
            throw owner.refusal("--handin finds the program by itself, so leave out --class and --command");
        }
        if (!namesAProgram()
                && (logFolder != null || records.isPresent() || program.hasTimeout() || sandbox || noSandbox)) {
            throw owner.refusal(
                    "--log, --record, --timeout, --sandbox and --no-sandbox need --command, --handin or --class");
        }
    }

    private Mode mode() {
        if (download == null && work == null) {
            return Mode.SOLO;
        }
        return program.launch().isPresent() ? Mode.FOLDERS : Mode.HANDED_IN;
    }

    private List<Work> handedIn(Classroom classroom, Tools tools) throws IOException {
        if (work == null) {
            classroom.addDownload(Objects.requireNonNull(download));
        } else {
            classroom.addWork(work);
        }
        return classroom.build(
                tools,
                !noSandbox,
                Program.Launch.of(List.of(), program.timeout()).startingWump(startsWump),
                Classroom.BUILD_TIME);
    }

    private List<Entrant> commandEntrants(Tools tools, Entrants finder) throws IOException {
        if (program.launch().isEmpty()) {
            return List.of();
        }
        Program.Launch launch = program.launch().get().startingWump(startsWump);
        Optional<Sandbox> box = sandbox ? Optional.of(Sandbox.forCommand(tools, launch.command())) : Optional.empty();
        return download == null ? List.of(finder.solo(launch, box)) : finder.inFolders(download, launch, box);
    }

    private Report report(Stdio stdio, List<Entrant> entrants) {
        if (json) {
            return new JsonReport(stdio.out(), stdio.err()::println, mode());
        }
        return csv ? new CsvReport(stdio.out(), stdio.err()::println, mode(), entrants) : Report.table(stdio, mode());
    }
}
