package wumpus.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wumpus.chance.Seeds;
import wumpus.text.Locales;
import wumpus.text.Text;
import wumpus.tooling.bench.Benchmark;
import wumpus.tooling.bench.CsvReport;
import wumpus.tooling.bench.JsonReport;
import wumpus.tooling.bench.Ranking;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Runner;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bench.TableReport;
import wumpus.tooling.grading.Grading;
import wumpus.tooling.grading.RunSettings;
import wumpus.tooling.handin.BadFolderException;
import wumpus.tooling.link.Launch;

/** What both kinds of {@code bench} share: the flags that say whose programs to run, and how to report on them. */
abstract class BaseBenchCommand extends BaseCommand {
    private static final long PRACTICE_SEED = 1;

    private final int practiceGames;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Games for each agent. Default: ${DEFAULT-VALUE}.")
    private int games;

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
                    "Grade each submission in a zip or a folder. With --command, run that in each submission. See docs/teaching.md.")
    private @Nullable Path download;

    @Option(
            names = "--only",
            paramLabel = "ID",
            description = "Grade only this student of the class; repeat it for more. It needs --seed.")
    private Set<String> only = new LinkedHashSet<>();

    @Option(
            names = "--handin",
            paramLabel = "PATH",
            description = "Grade one student's zip, folder or file, just as --class would.")
    private @Nullable Path submission;

    @Option(names = "--sandbox", description = "Run --command in bubblewrap.")
    private boolean sandbox;

    @Option(
            names = "--no-sandbox",
            description = "Grade without bubblewrap. A submission then runs with your permissions.")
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

    BaseBenchCommand(int defaultGames) {
        practiceGames = defaultGames;
        games = defaultGames;
    }

    boolean namesAProgram() {
        return program.launch().isPresent() || isGrading();
    }

    /**
     * Returns the seed of the first game. When grading, it prints a new secret seed, or warns if students know the
     * caves.
     */
    long firstSeed() {
        if (!isGrading()) {
            return seed == null ? PRACTICE_SEED : seed;
        } else if (seed == null) {
            long secret = Seeds.secret();
            stdio().printMessage("the secret seed is " + secret + ". For the same caves, add --seed " + secret + ".");
            return secret;
        } else if (seed < PRACTICE_SEED + practiceGames && seed + games > PRACTICE_SEED) {
            stdio().printMessage(
                            "everyone has practised on some of these caves, as they are those of the default seed. For grades, leave out --seed.");
        }
        return seed;
    }

    /**
     * Returns the built-in agents that play: those named, and those that programs are compared with.
     *
     * @param showsSimple whether the simple agent is among the default ones
     */
    <A> Set<A> agents(Set<A> named, A best, A simple, boolean showsSimple) {
        Set<A> agents = new LinkedHashSet<>(named);
        if (named.isEmpty() || namesAProgram()) {
            agents.add(best);
        }
        if (isGrading() || (named.isEmpty() && showsSimple)) {
            agents.add(simple);
        }
        return agents;
    }

    /** Refuses options that do not fit together, and returns how to run programs. */
    RunSettings settings(Optional<Path> records, boolean startsWump) throws IOException {
        if ((json && csv) || (sandbox && noSandbox)) {
            throw refusal("choose only one of " + (json && csv ? "--json and --csv" : "--sandbox and --no-sandbox"));
        }
        if (submission != null && (download != null || program.launch().isPresent())) {
            throw refusal("--handin finds the program by itself, so leave out --class and --command");
        }
        if (!only.isEmpty() && (download == null || seed == null)) {
            throw refusal("--only needs --class, and the --seed from its sheet, so that the caves are the same");
        }
        List<Path> folders =
                Stream.concat(Stream.ofNullable(logFolder), records.stream()).toList();
        if (!namesAProgram() && (!folders.isEmpty() || program.hasTimeout() || sandbox || noSandbox)) {
            throw refusal("--log, --record, --timeout, --sandbox and --no-sandbox need --command, --handin or --class");
        }
        for (Path folder : folders) {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw refusal("--log and --record take a folder, and " + folder + " is a file");
            }
            if (download != null
                    && Path.of(folder.toFile().getCanonicalPath())
                            .startsWith(download.toFile().getCanonicalPath())) {
                throw refusal("--log and --record take a folder outside the download, and " + folder + " is inside it");
            }
        }
        Launch launch = program.launch().orElse(Launch.of(List.of(), program.timeout()));
        return new RunSettings(
                launch, isGrading() ? !noSandbox : sandbox, startsWump, Optional.ofNullable(logFolder), records);
    }

    /** Starts the run that the options name. {@code named} are the built-in agents of {@code --agent}. */
    void run(RunSettings settings, List<? extends Series> all, Set<? extends Enum<?>> named, int threads)
            throws IOException, InterruptedException {
        try (Runner runner = new Runner(stdio())) {
            Benchmark benchmark = new Benchmark(runner, all, games, threads, report());
            Predicate<String> showsAgent =
                    agent -> !(json || csv) || named.stream().map(Text::word).anyMatch(agent::equals);
            if (download != null) {
                new Grading(benchmark, settings, showsAgent).gradeClass(download, only);
            } else if (submission != null) {
                new Grading(benchmark, settings, showsAgent).gradeOne(submission);
            } else if (namesAProgram()) {
                settings.measure(benchmark);
            } else {
                benchmark.play();
            }
        } catch (InvalidPathException name) {
            throw refusal(Locales.cannotSpell(name.getInput()) + ". Nobody has been graded.");
        } catch (BadFolderException bad) {
            throw refusal(String.valueOf(bad.getMessage()));
        }
    }

    private boolean isGrading() {
        return download != null || submission != null;
    }

    private Report report() {
        if (json) {
            return new JsonReport(stdio().out(), stdio().err()::println);
        } else if (csv) {
            return new CsvReport(stdio().out(), stdio().err()::println);
        }
        return isGrading() ? new Ranking(stdio().out()) : new TableReport(stdio().out());
    }
}
