package wumpus.tooling.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wumpus.chance.Interval;
import wumpus.console.Stdio;
import wumpus.text.Text;
import wumpus.tooling.bench.Benchmark;
import wumpus.tooling.bench.GameLog;
import wumpus.tooling.bench.ProgramGames;
import wumpus.tooling.bench.ProgramGames.Entrant;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Row;
import wumpus.tooling.bench.Row.Status;
import wumpus.tooling.bench.Score;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bench.Tally;
import wumpus.tooling.bench.ThinkingTime;
import wumpus.tooling.bench.Wins;
import wumpus.tooling.handin.Classroom;
import wumpus.tooling.handin.Student;
import wumpus.tooling.handin.Submission;
import wumpus.tooling.link.MachineException;
import wumpus.tooling.link.Program;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/**
 * Builds and plays each student's program, and gives every student a row with a status. If the computer fails, the row
 * is not graded, and the error is thrown only after all students have their rows. Use it for one run only.
 */
public final class Grading {
    private static final String STOPPED = "the run was stopped";
    private static final String RECORDS_SAVED = "every lost game is saved in its student's folder. "
            + "After a crash or another failure, review says that the game is not over: "
            + "the cause is in the student's note, and with --log in games.csv and stderr.txt. To open a game: ";

    private final Benchmark benchmark;
    private final RunSettings settings;
    private final Predicate<String> showsAgent;
    private final Stdio stdio;
    private final Workspace workspace;
    private final Classroom classroom;
    private final Set<String> errors = new LinkedHashSet<>();
    private Optional<String> firstReview = Optional.empty();
    private Optional<Path> logs = Optional.empty();
    private Optional<Path> records = Optional.empty();

    /** {@code showsAgent} tells, by its name, whether a built-in agent gets a row. */
    public Grading(Benchmark benchmark, RunSettings settings, Predicate<String> showsAgent) {
        this.benchmark = benchmark;
        this.settings = settings;
        this.showsAgent = showsAgent;
        stdio = benchmark.runner().stdio();
        workspace = new Workspace(stdio.environment());
        classroom = new Classroom(benchmark.all().get(0), workspace, stdio::printMessage);
    }

    /** Grades the students of a download whose ids are in {@code only}, or all of them if it is empty. */
    public void gradeClass(Path download, Set<String> only) throws IOException, InterruptedException {
        try (workspace) {
            classroom.addDownload(download, only);
            gradeAll(build());
        }
    }

    /** Grades one submission, and first shows what was tried and skipped in it. */
    public void gradeOne(Path submission) throws IOException, InterruptedException {
        try (workspace) {
            classroom.addWork(submission);
            List<Submission> built = build();
            String tried = Text.printable(built.get(0).buildOutput()).strip();
            benchmark.report().remark(tried.isEmpty() ? "" : tried + "\n\n");
            gradeAll(built);
        }
    }

    private List<Submission> build() throws IOException {
        try {
            Tools tools = new Tools(stdio.environment());
            return classroom.build(
                    tools, settings.sandboxed(), settings.launchWith(workspace), benchmark.runner()::shouldContinue);
        } catch (IOException | MachineException failure) {
            if (!benchmark.runner().ctrlCCausedFailure()) {
                throw failure;
            }
            return classroom.students().stream()
                    .map(student -> Submission.failed(student, STOPPED))
                    .toList();
        }
    }

    private void gradeAll(List<Submission> all) throws IOException, InterruptedException {
        List<String> names =
                all.stream().map(submission -> folderName(submission.student())).toList();
        logs = settings.logs().map(folder -> RunSettings.unused(folder, names, stdio));
        records = settings.records().map(folder -> RunSettings.unused(folder, names, stdio));
        Report report = benchmark.report();
        report.startSheet(all.stream()
                .map(submission -> submission.student().label() + submission.program() + submission.note())
                .collect(Collectors.joining()));
        for (Series series : benchmark.all()) {
            Map<String, Wins> builtIn = benchmark.startGroup(series, true, row -> {
                if (showsAgent.test(row.label())) {
                    report.add(row);
                }
            });
            for (Submission submission : all) {
                report.add(
                        benchmark.runner().shouldContinue()
                                ? grade(submission, series, builtIn)
                                : notGraded(submission, STOPPED));
            }
            report.endGroup(List.of());
        }
        firstReview.ifPresent(command -> stdio.printMessage(RECORDS_SAVED + command));
        if (!errors.isEmpty()) {
            throw new IOException(String.join("\n", errors));
        }
    }

    private Row grade(Submission submission, Series series, Map<String, Wins> builtIn) throws InterruptedException {
        Row grade = notGraded(submission, STOPPED);
        try (GameLog log = new GameLog(folderOf(submission, logs), series.subject(), stdio)) {
            log.writeOnce("build.txt", submission.buildOutput() + Text.printable(submission.note()) + "\n");
            grade = play(submission, series, builtIn, log);
        } catch (MachineException ours) {
            errors.add(submission.student().label() + " is not graded: " + ours.getMessage());
            return notGraded(submission, String.valueOf(ours.getMessage()));
        } catch (IOException logFailed) {
            errors.add(Text.cause(logFailed));
        }
        return grade;
    }

    private Row play(Submission submission, Series series, Map<String, Wins> builtIn, GameLog log)
            throws InterruptedException {
        Wins best = Objects.requireNonNull(builtIn.get(Series.BEST));
        if (submission.isComputersFault()) {
            throw new MachineException(submission.note());
        } else if (submission.launch().isEmpty()) {
            Score zero = noGames(submission).ofProgram(Optional.of(submission.note()), new Wins(), best);
            return row(submission, zero, Status.FAILED, submission.notes());
        }
        String name = Text.oneLine(submission.student().name());
        Entrant entrant = new Entrant(
                name,
                submission.student().label() + ", ",
                submission.launch().get(),
                folderOf(submission, logs),
                Optional.empty());
        try (Program program = new Program(entrant.launch(), log::addErrors)) {
            program.limitThinkingTime(ThinkingTime.forGames(benchmark.games(), program.timeout()));
            Optional<Path> lostGames = folderOf(submission, records);
            ProgramGames.Result result = new ProgramGames(benchmark, series, entrant, program, log, best)
                    .playAll(lost -> lostGames.ifPresent(folder -> save(lost, folder)));
            Score score = result.score();
            if (score.endedEarly()
                    && (score.stopReason().isEmpty() || !benchmark.runner().shouldContinue())) {
                return notGraded(submission, STOPPED);
            }
            if (result.failures().cost().isPresent() && !settings.sandboxed()) {
                // Outside the sandbox a program writes to the disk, so a full one may be why it failed.
                workspace.checkSpace(1);
            }
            Wins simple = Objects.requireNonNull(builtIn.get(series.simpleAgent()));
            return judge(submission, result, series.simpleAgent(), simple);
        }
    }

    /** Decides the status of a program that was run. */
    private static Row judge(Submission submission, ProgramGames.Result result, String simpleAgent, Wins simple) {
        Score score = result.score();
        Interval lead = result.wins().minus(simple, score.requested());
        List<String> notes = new ArrayList<>();
        String played = Text.count(score.tally().games(), "game");
        result.failures().cost().ifPresent(notes::add);
        score.stopReason().ifPresent(why -> notes.add("stopped after " + played + ": " + why));
        boolean hasPlayed = result.failures().hasPlayed();
        if (hasPlayed && lead.low() <= 0) {
            notes.add("not clearly better than " + simpleAgent + " in the same caves: " + Report.points(lead));
        }
        notes.addAll(submission.notes());
        if (notes.isEmpty()) {
            return row(submission, score, Status.OK, notes);
        }
        notes.addAll(result.warnings());
        return row(submission, score, hasPlayed ? Status.CHECK : Status.FAILED, notes);
    }

    private Row notGraded(Submission submission, String cause) {
        return row(submission, noGames(submission), Status.NOT_GRADED, List.of("not graded: " + cause));
    }

    private Score noGames(Submission submission) {
        return Score.of(Text.oneLine(submission.student().name()), new Tally(), benchmark.games(), 0, Optional.empty());
    }

    private static Row row(Submission submission, Score score, Status status, List<String> notes) {
        Student student = submission.student();
        return new Row(score, student.label(), student.id(), student.late(), submission.program(), status, notes);
    }

    private synchronized void save(Series.Played lost, Path folder) {
        Optional<String> command = lost.saveIn(folder, errors::add);
        firstReview = firstReview.or(() -> command);
    }

    private Optional<Path> folderOf(Submission submission, Optional<Path> shared) {
        return shared.map(folder -> folder.resolve(folderName(submission.student())));
    }

    /** Returns the name of a student's folder. It has the id too, if another student has the same name. */
    private String folderName(Student student) {
        long withThisName = classroom.students().stream()
                .filter(other -> other.name().equalsIgnoreCase(student.name()))
                .count();
        return Text.oneLine(withThisName > 1 ? student.name() + " " + student.id() : student.name())
                .replaceAll("[<>:\"|?*\\\\]|^\\.|^$", "_");
    }
}
