package wumpus.handin;

import java.io.IOException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOSupplier;
import wumpus.bench.Series;
import wumpus.link.Failure;
import wumpus.link.Launch;
import wumpus.link.Program;
import wumpus.link.Workspace;
import wumpus.text.Text;

/** Finds the program that plays, among those in one student's work. It builds each, and asks it for a first move. */
final class Trial {
    private static final int MOST_CANDIDATES = 12;
    private static final int CAVES = 3;

    /** What the trials of a class share. {@code settings} says how to run a program, except for its command and folder. */
    record Setup(Series game, Launch settings, Machine machine, Workspace workspace) {}

    /** A file that was tried. With no fault, its program can be graded. With no program, it could not be built. */
    record Result(Path file, Optional<Candidate> program, String fault) {}

    private final Setup setup;
    private final Project project;
    private final Build build;

    private final List<Result> results = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    Trial(Setup setup, Project project, Build build) {
        this.setup = setup;
        this.project = project;
        this.build = build;
    }

    /** Returns the first result that answers, or else the first of all, if there is one. Call it once. */
    Optional<Result> run() throws IOException {
        List<SourceFile> mainFiles = project.mainFiles();
        Optional<Path> folder = project.makeFolder();
        if (folder.isPresent()) {
            tryEach(folder.get().resolve("Makefile"), () -> build.make(folder.get()), mainFiles.isEmpty());
        }
        if (winner().isPresent()) {
            // A Makefile may build only an old program, so the teacher is told if there are others.
            List<String> players = project.players().stream()
                    .map(source -> project.nameOf(source.path()))
                    .toList();
            if (players.size() > 1) {
                notes.add("only what make made was tried, though there are programs in " + Text.list(players, "and"));
            }
            return winner();
        }
        for (SourceFile start : mainFiles) {
            if (results.size() >= MOST_CANDIDATES) {
                notes.add("only the first " + MOST_CANDIDATES + " candidates were tried");
                break;
            }
            if (winner().isEmpty() || !start.isExample()) {
                tryEach(start.path(), () -> build.source(start), results.isEmpty() && mainFiles.size() == 1);
            }
        }
        return winner().or(() -> results.stream().findFirst());
    }

    /** Names each other program that answers, and each that a teacher would expect to be graded, but that does not. */
    List<String> notesBeside(Result chosen) {
        List<String> all = new ArrayList<>();
        for (Result other : results) {
            boolean wasExpected = results.indexOf(other) < results.indexOf(chosen)
                    || other.program().isEmpty()
                    || (project.hasUsualName(other.file()) && !project.hasUsualName(chosen.file()));
            if (!other.equals(chosen) && (other.fault().isEmpty() || wasExpected)) {
                all.add(describe(other));
            }
        }
        all.addAll(notes);
        return all;
    }

    private String describe(Result other) {
        String failed = other.program().isPresent() ? " did not answer: " : " was not run: ";
        return project.nameOf(other.file()) + (other.fault().isEmpty() ? " also answers" : failed + other.fault());
    }

    private Optional<Result> winner() {
        return results.stream().filter(result -> result.fault().isEmpty()).findFirst();
    }

    private void tryEach(Path file, IOSupplier<List<Candidate>> built, boolean isOnlyCandidate) throws IOException {
        try {
            List<Candidate> programs = built.get();
            for (Candidate program : programs.subList(0, Math.min(programs.size(), MOST_CANDIDATES - results.size()))) {
                String fault = isOnlyCandidate && programs.size() == 1 ? "" : faultOf(program);
                results.add(new Result(program.file(), Optional.of(program), fault));
                build.addToLog(project.nameOf(program.file()) + ": " + (fault.isEmpty() ? "it can be graded" : fault));
            }
        } catch (WorkException fault) {

            results.add(new Result(file, Optional.empty(), Text.cause(fault)));
        }
    }

    /** Runs a candidate in a fresh copy of the work, which the sandbox makes by itself. Returns "" if it answers. */
    private String faultOf(Candidate candidate) throws IOException {
        Launch launch =
                setup.machine().launch(candidate.command(), project.root(), candidate.folder(), setup.settings());
        if (setup.machine().isSandboxed()) {
            return faultOf(launch);
        }
        Path copy = setup.workspace().newFolder();
        setup.workspace()
                .write(() -> PathUtils.copyDirectory(
                        project.root(), copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES));
        String fault = faultOf(launch.in(copy.resolve(project.root().relativize(candidate.folder()))));
        Workspace.delete(copy);
        return fault;
    }

    /** One move in any of the caves is enough. Once the winner is known, a silent program is not waited for long. */
    private String faultOf(Launch launch) {
        List<String> faults = new ArrayList<>();
        for (int cave = 0; cave < CAVES; cave++) {
            try (Program program = new Program(launch, errors -> {})) {
                program.limitTimeToStart(winner().isEmpty() ? Program.TIME_TO_START : Duration.ZERO);
                setup.game().askForAMove(program, cave);
                Optional<Failure> failure = program.takeFailure();
                if (failure.isEmpty()) {
                    return "";
                }
                faults.add("it " + failure.get().what() + failure.get().lastErrorLine());
                if (winner().isPresent() && failure.get().cause() == Failure.Cause.TOO_SLOW) {
                    break;
                }

            } catch (IOException cannotStart) {
                faults.add(Text.cause(cannotStart));
            }
        }
        return faults.get(0);
    }
}
