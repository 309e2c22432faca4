package wumpus.tooling.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wumpus.text.Text;
import wumpus.tooling.bench.Baseline;
import wumpus.tooling.bench.Benchmark;
import wumpus.tooling.bench.Entrant;
import wumpus.tooling.bench.GameLog;
import wumpus.tooling.bench.ProgramGames;
import wumpus.tooling.bench.Runner;
import wumpus.tooling.bench.Score;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bench.ThinkingTime;
import wumpus.tooling.handin.Work;
import wumpus.tooling.link.MachineException;
import wumpus.tooling.link.Program;
import wumpus.tooling.link.Workspace;

/**
 * Plays each student's program, and gives every student a row. If the computer fails, the row says <i>not graded</i>,
 * and the error is thrown only after all have their rows.
 */
public final class Grading {
    private static final String STOPPED = "the run was stopped";

    private final Benchmark benchmark;
    private final Runner runner;
    private final List<Work> all;
    private final OutputFolders folders;
    private final Workspace workspace;
    private final Set<String> errors = new LinkedHashSet<>();
    private Optional<String> firstReview = Optional.empty();

    public Grading(Benchmark benchmark, List<Work> all, OutputFolders folders, Workspace workspace) {
        this.benchmark = benchmark;
        this.all = all;
        this.folders = folders;
        this.workspace = workspace;
        runner = benchmark.runner();
    }

    /** Grades the class in each series. {@code builtIn} names the built-in agents that were asked for. */
    public void grade(List<? extends Series> allSeries, Set<String> builtIn, Sheet sheet)
            throws IOException, InterruptedException {
        for (Series series : allSeries) {
            sheet.start(series, all);
            Baseline best = benchmark.playBuiltIn(series, true, score -> {
                if (sheet.alwaysShowsBest() || builtIn.contains(score.agent())) {
                    sheet.add(series, Grade.builtIn(score));
                }
            });
            for (Work work : all) {
                sheet.add(series, runner.shouldContinue() ? grade(work, series, best) : Grade.none(work, STOPPED));
            }
            sheet.end();
        }
        firstReview.ifPresent(command ->
                runner.stdio().complain("every lost game is saved in its student's folder. To open one: " + command));
        if (!errors.isEmpty()) {
            throw new IOException(String.join("\n", errors));
        }
    }

    private Grade grade(Work work, Series series, Baseline best) throws InterruptedException {
        Grade grade = Grade.none(work, STOPPED);
        try (GameLog log = new GameLog(own(folders.logs(), work), series.subject(), runner.stdio())) {
            if (folders.logs().isPresent()) {
                log.addBuild(work.buildOutput() + Text.printable(work.note()) + "\n");
            }
            grade = play(work, series, best, log);
        } catch (MachineException ours) {
            errors.add(work.student().label() + " is not graded: " + ours.getMessage());
            return Grade.none(work, String.valueOf(ours.getMessage()));
        } catch (IOException logFailed) {
            errors.add(Text.cause(logFailed));
        }
        return grade;
    }

    private Grade play(Work work, Series series, Baseline best, GameLog log) throws InterruptedException {
        String name = Text.oneLine(work.student().name());
        if (work.isComputersFault()) {
            throw new MachineException(work.note());
        } else if (work.launch().isEmpty()) {
            return new Grade(work, Optional.of(Score.zero(name, benchmark.games(), work.note(), best)), work.notes());
        }
        Entrant entrant = new Entrant(
                name, work.student().label() + ", ", work.launch().get(), own(folders.logs(), work), Optional.empty());
        try (Program program = new Program(entrant.launch(), log::addErrors)) {
            program.limitThinkingTime(ThinkingTime.forGames(benchmark.games(), program.timeout()));
            ProgramGames games = new ProgramGames(entrant, program, log, series, best, runner);
            own(folders.records(), work).ifPresent(folder -> games.onLoss(lost -> save(lost, folder)));
            Score score = games.playAll(benchmark.games());
            games.saveSomeLosses();
            if (score.endedEarly() && (score.stopReason().isEmpty() || !runner.shouldContinue())) {
                return Grade.none(work, STOPPED);
            }
            if (!games.troubles().isEmpty() && entrant.launch().sandbox().isEmpty()) {
                // Outside the sandbox a program writes to the disk, so a full one may be why it failed.
                workspace.checkSpace(1);
            }
            return new Grade(work, Optional.of(score), notes(work, score, games.troubles()));
        }
    }

    private static List<String> notes(Work work, Score score, List<String> troubles) {
        List<String> parts = new ArrayList<>();
        score.stopReason()
                .ifPresent(why ->
                        parts.add("stopped after " + Text.count(score.tally().games(), "game") + ": " + why));
        parts.addAll(troubles);
        parts.addAll(work.notes());
        return parts;
    }

    private synchronized void save(Series.Played lost, Path folder) {
        try {
            if (lost.record().isPresent()) {
                String command = lost.record().get().saveIn(folder);
                firstReview = firstReview.or(() -> Optional.of(command));
            }
        } catch (IOException e) {
            errors.add("cannot save to " + folder + ": " + Text.cause(e));
        }
    }

    private Optional<Path> own(Optional<Path> shared, Work work) {
        return shared.map(folder -> folder.resolve(OutputFolders.nameFor(
                work.student(), all.stream().map(Work::student).toList())));
    }
}
