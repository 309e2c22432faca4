package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wumpus.bench.Benchmark;
import wumpus.bench.Entrant;
import wumpus.bench.Policy;
import wumpus.bench.Report;
import wumpus.bench.Scoreboard;
import wumpus.bench.Series;
import wumpus.link.Program;

/** The flags that both kinds of {@code bench} share: whose programs to run, and how to report on them. */
final class GradingOptions {
    @Mixin
    private ProgramOptions program;

    @Option(
            names = "--class",
            paramLabel = "DIR",
            description = "Run the command inside each folder of DIR, and rank them. See docs/teaching.md.")
    private @Nullable Path classFolder;

    @Option(
            names = "--log",
            paramLabel = "DIR",
            description = "Keep each game's result, the standard error, and the input of lost games.")
    private @Nullable Path logFolder;

    @Option(names = "--json", description = "Print one JSON object for each row.")
    private boolean json;

    @Option(names = "--csv", description = "Print rows for a spreadsheet.")
    private boolean csv;

    boolean namesAProgram(BaseCommand owner) {
        return program.launch(owner).isPresent();
    }

    /** Plays the series, and prints the results. Lost games of programs are saved in {@code records}, if it is given. */
    void run(BaseCommand owner, List<? extends Series> all, int games, int threads, Optional<Path> records)
            throws IOException, InterruptedException {
        Optional<Program.Launch> launch = program.launch(owner);
        if (json && csv) {
            throw owner.refusal("choose only one of --json and --csv");
        }
        if (launch.isEmpty() && (classFolder != null || logFolder != null || records.isPresent())) {
            throw owner.refusal("--class, --log and --record need --command");
        }
        List<Entrant> entrants;
        try {
            entrants = launch.isEmpty()
                    ? List.of()
                    : Entrant.list(
                            launch.get(), Optional.ofNullable(classFolder), Optional.ofNullable(logFolder), records);
        } catch (IllegalArgumentException badFolder) {
            throw owner.refusal(String.valueOf(badFolder.getMessage()));
        }
        Policy policy = classFolder == null ? Policy.SOLO : Policy.CLASS;
        List<String> names = entrants.stream().map(Entrant::name).toList();
        try (Scoreboard board = new Scoreboard(owner.stdio(), Report.on(owner.stdio(), format(), names))) {
            new Benchmark(board, games, threads, policy, entrants).play(all);
        }
    }

    private Report.Format format() {
        if (json) {
            return Report.Format.JSON;
        }
        if (csv) {
            return Report.Format.CSV;
        }
        return classFolder == null ? Report.Format.TABLE : Report.Format.RANKING;
    }
}
