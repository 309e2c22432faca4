package wumpus.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wumpus.chance.Seeds;
import wumpus.console.Stdio;
import wumpus.text.Locales;
import wumpus.text.Text;
import wumpus.tooling.bench.Benchmark;
import wumpus.tooling.bench.CsvReport;
import wumpus.tooling.bench.Entrant;
import wumpus.tooling.bench.JsonReport;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Runner;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bench.TableReport;
import wumpus.tooling.grading.CsvSheet;
import wumpus.tooling.grading.Grading;
import wumpus.tooling.grading.JsonSheet;
import wumpus.tooling.grading.OutputFolders;
import wumpus.tooling.grading.Ranking;
import wumpus.tooling.grading.Sheet;
import wumpus.tooling.handin.BadFolderException;
import wumpus.tooling.handin.Classroom;
import wumpus.tooling.handin.Work;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.MachineException;
import wumpus.tooling.link.Relay;
import wumpus.tooling.link.Sandbox;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/** The flags that both kinds of {@code bench} share: whose programs to run, and how to report on them. */
final class GradingOptions {
    private static final long PRACTICE_SEED = 1;
    private static final String OWN_NAME = "command";

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Game i, from 0, uses seed N + i. Default: 1, or a secret one for --class and --handin.")
    private @Nullable Long seed;

    @Mixin
    private ProgramOptions program;

    @Option(
            names = "--class",
            paramLabel = "DOWNLOAD",
            description =
                    "Grade each student's work in a zip or a folder. With --command, run that in each student's work. See docs/teaching.md.")
    private @Nullable Path download;

    @Option(
            names = "--only",
            paramLabel = "ID",
            description = "Grade only this student of the class; repeat it for more.")
    private Set<String> only = new LinkedHashSet<>();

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
        return program.launch().isPresent() || isGrading();
    }

    /**
     * Returns the seed of the first game. For grades it says so if the seed is new, or is one that students know.
     *
     * @param practiceGames the games that the command plays by default
     */
    long firstSeed(Stdio stdio, int games, int practiceGames) {
        if (!isGrading()) {
            return seed == null ? PRACTICE_SEED : seed;
        } else if (seed == null) {
            long secret = Seeds.secret();
            stdio.complain(
                    "the secret seed is " + secret + ". To play the same caves again, add --seed " + secret + ".");
            return secret;
        } else if (seed < PRACTICE_SEED + practiceGames && seed + games > PRACTICE_SEED) {
            stdio.complain(
                    "everyone has practised on some of these caves, as they are those of the default seed. For grades, leave out --seed.");
        }
        return seed;
    }

    /** Returns the built-in agents that play: those named, or else the usual ones. Programs need best beside them. */
    <A> Set<A> agents(Set<A> named, A best, List<A> usual) {
        Set<A> agents = new LinkedHashSet<>(named.isEmpty() && !isGrading() ? usual : named);
        if (namesAProgram()) {
            agents.add(best);
        }
        return agents;
    }

    /**
     * Plays the series, and prints the results.
     *
     * @param named the built-in agents that {@code --agent} names
     * @param records where to save lost games of programs
     */
    void run(
            BaseCommand owner,
            List<? extends Series> all,
            Set<? extends Enum<?>> named,
            int games,
            int threads,
            Optional<Path> records)
            throws IOException, InterruptedException {
        check(owner, records);
        Stdio stdio = owner.stdio();
        Tools tools = new Tools(stdio.environment());
        try (Workspace workspace = isGrading() || sandbox || startsWump ? new Workspace(stdio.environment()) : null) {
            OutputFolders folders = new OutputFolders(Optional.ofNullable(logFolder), records);
            Launch launch = program.launch().orElse(Launch.of(List.of(), program.timeout()));
            if (workspace != null && startsWump) {
                checkRelay(owner, workspace);
                launch = launch.startingWump(workspace);
            }
            if (workspace != null && isGrading()) {
                Classroom classroom = classroom(all.get(0), workspace, stdio);
                folders.refuseOldLogs(classroom.students());
                List<Work> built = classroom.build(tools, !noSandbox, launch, () -> true);
                try (Runner runner = new Runner(stdio)) {
                    new Grading(new Benchmark(runner, games, threads), built, folders, workspace)
                            .grade(
                                    all,
                                    named.stream().map(Text::word).collect(Collectors.toSet()),
                                    sheet(stdio, games));
                }
                return;
            }
            if (workspace != null && sandbox) {
                Sandbox box = new Sandbox(
                        tools,
                        tools.forCommand(launch.command()),
                        launch.command(),
                        workspace,
                        "Leave out --sandbox to run without it.");
                launch = launch.inside(
                        Optional.of(new Sandbox.View(box, Path.of("").toAbsolutePath(), Sandbox.Access.READ)));
            }
            Optional<Entrant> entrant = namesAProgram()
                    ? Optional.of(new Entrant(OWN_NAME, "", launch, folders.newLog(OWN_NAME), records))
                    : Optional.empty();
            try (Runner runner = new Runner(stdio)) {
                new Benchmark(runner, games, threads).play(all, entrant, report(stdio));
            }
        } catch (InvalidPathException name) {
            throw owner.refusal(Locales.cannotSpell(name.getInput()) + ". Nobody has been graded.");
        } catch (BadFolderException bad) {
            throw owner.refusal(String.valueOf(bad.getMessage()));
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
        if (!only.isEmpty() && download == null) {
            throw owner.refusal("--only needs --class");
        }
        if (!namesAProgram()
                && (logFolder != null || records.isPresent() || program.hasTimeout() || sandbox || noSandbox)) {
            throw owner.refusal(
                    "--log, --record, --timeout, --sandbox and --no-sandbox need --command, --handin or --class");
        }
    }

    private static void checkRelay(BaseCommand owner, Workspace workspace) {
        try {
            new Relay(workspace).close();
        } catch (MachineException e) {
            throw owner.refusal(String.valueOf(e.getMessage()));
        }
    }

    private boolean isGrading() {
        return download != null || work != null;
    }

    private Classroom classroom(Series game, Workspace workspace, Stdio stdio) throws IOException {
        Classroom classroom = new Classroom(game, workspace, stdio::complain);
        if (work == null) {
            classroom.addDownload(Objects.requireNonNull(download), only);
        } else {
            classroom.addWork(work);
        }
        return classroom;
    }

    private Sheet sheet(Stdio stdio, int games) {
        if (json) {
            return new JsonSheet(stdio.out(), games);
        }
        return csv ? new CsvSheet(stdio.out(), games) : new Ranking(stdio.out(), games);
    }

    private Report report(Stdio stdio) {
        if (json) {
            return new JsonReport(stdio.out(), stdio.err()::println);
        }
        return csv ? new CsvReport(stdio.out(), stdio.err()::println) : new TableReport(stdio.out());
    }
}
