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
import wumpus.bench.Entrant;
import wumpus.bench.Entrants;
import wumpus.bench.Policy;
import wumpus.bench.Report;
import wumpus.bench.Scoreboard;
import wumpus.bench.Series;
import wumpus.handin.BadFolderException;
import wumpus.handin.Classroom;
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

    @Option(names = "--sandbox", description = "Run --command in bubblewrap.")
    private boolean sandbox;

    @Option(
            names = "--no-sandbox",
            description = "Grade a download without bubblewrap. The work can then do all that you can.")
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

    boolean namesAProgram() {
        return program.launch().isPresent() || download != null;
    }

    /**
     * Plays the series, and prints the results.
     *
     * @param usualName what a student's program for this game is called, if she hands in several
     * @param records where to save lost games of programs
     */
    void run(
            BaseCommand owner,
            List<? extends Series> all,
            String usualName,
            int games,
            int threads,
            Optional<Path> records)
            throws IOException, InterruptedException {
        check(owner, records);
        Tools tools = new Tools(owner.stdio().environment());
        try (Classroom classroom = download != null && program.launch().isEmpty() ? new Classroom(tools) : null) {
            List<Entrant> entrants;
            try {
                Entrants finder = new Entrants(Optional.ofNullable(logFolder), records);
                if (classroom == null) {
                    entrants = commandEntrants(tools, finder);
                } else {
                    classroom.unpack(Objects.requireNonNull(download), usualName, owner.stdio()::complain);
                    entrants = finder.handedIn(classroom.build(!noSandbox, program.timeout()));
                }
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
            try (Scoreboard board = new Scoreboard(owner.stdio(), Report.on(owner.stdio(), format(), entrants))) {
                new Benchmark(board, games, threads, download == null ? Policy.SOLO : Policy.CLASS, entrants).play(all);
            }
        }
    }

    private void check(BaseCommand owner, Optional<Path> records) {
        if ((json && csv) || (sandbox && noSandbox)) {
            throw owner.refusal(
                    "choose only one of " + (json && csv ? "--json and --csv" : "--sandbox and --no-sandbox"));
        }
        if (!namesAProgram()
                && (logFolder != null || records.isPresent() || program.hasTimeout() || sandbox || noSandbox)) {
            throw owner.refusal("--log, --record, --timeout, --sandbox and --no-sandbox need --command or --class");
        }
    }

    private List<Entrant> commandEntrants(Tools tools, Entrants finder) throws IOException {
        if (program.launch().isEmpty()) {
            return List.of();
        }
        Program.Launch launch = program.launch().get();
        Optional<Sandbox> box = sandbox ? Optional.of(Sandbox.forCommand(tools, launch.command())) : Optional.empty();
        return download == null ? List.of(finder.solo(launch, box)) : finder.inFolders(download, launch, box);
    }

    private Report.Format format() {
        if (json) {
            return Report.Format.JSON;
        }
        if (csv) {
            return Report.Format.CSV;
        }
        return download == null ? Report.Format.TABLE : Report.Format.RANKING;
    }
}
