package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import wumpus.text.Text;
import wumpus.tooling.bench.Series;
import wumpus.tooling.handin.TrialGames.Result;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Workspace;

/** Finds the strongest program in one student's work. Each that answers plays the same caves, which are not graded. */
final class Trial {
    private static final int MOST_FILES_TRIED = 24;

    /** What the trials of a class share. {@code settings} says how to run a program, except for its command and folder. */
    record Setup(Series game, Launch settings, Machine machine, Workspace workspace) {}

    private static final Comparator<Result> BEST_FIRST = Comparator.comparing((Result result) -> !result.answers())
            .thenComparing(result -> -result.wins())
            .thenComparing(result -> result.file().getNameCount())
            .thenComparing(Result::file)
            .thenComparing(result -> !result.isQuiet());

    private final TrialGames games;
    private final Project project;
    private final Build build;
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Result> results = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** The files of the programs that are graded, or that a note names. */
    private final Set<Path> programs = new TreeSet<>();

    /** The programs that may have played, the graded one first. */
    private final List<Candidate> players = new ArrayList<>();

    /** The sources that look like helpers or tests. */
    private final Set<Path> unlikely = new HashSet<>();

    Trial(Setup setup, Project project, Build build) {
        games = new TrialGames(setup, project.root());
        this.project = project;
        this.build = build;
    }

    /** Returns the program to grade. If none answers, it is the likeliest, whose failure is then the cause. Call it once. */
    Optional<Candidate> choose() throws IOException {
        buildAll();
        if (candidates.size() == 1 && results.isEmpty()) {
            programs.addAll(candidates.get(0).files());
            players.add(candidates.get(0));
            return Optional.of(candidates.get(0));
        }
        List<Candidate> examples = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (project.isExample(candidate.file())) {
                examples.add(candidate);
            }
        }
        tryAll(candidates.stream()
                .filter(candidate -> !examples.contains(candidate))
                .toList());
        if (results.stream()
                .allMatch(result -> !result.answers()
                        && (unlikely.contains(result.file())
                                || project.makefiles().contains(result.file())))) {
            tryAll(examples);
        } else {
            note(
                    "our example is not graded, as there is another program",
                    examples.stream().map(Candidate::file).distinct().toList());
        }
        results.sort(Comparator.comparing((Result result) -> !result.answers() && unlikely.contains(result.file()))
                .thenComparing(BEST_FIRST));
        Optional<Result> best = results.stream().findFirst();
        for (Result result : results) {
            String folder = result.program()
                    .map(way -> ", in ./" + project.root().relativize(way.folder()) + ",")
                    .orElse("");
            build.addToLog(project.nameOf(result.file()) + folder + " " + result.remark());
        }
        noteTheOthers(best);
        return best.flatMap(Result::program);
    }

    /** Returns a line for each other program of the work, and the {@link FileNotes}. */
    List<String> notes() throws IOException {
        if (programs.isEmpty()) {
            List<Path> files = project.files(".*");
            return files.isEmpty()
                    ? List.of("no program found: the work holds no files")
                    : project.note("no program found in", files);
        }
        return Stream.concat(notes.stream(), FileNotes.on(players, programs, project).stream())
                .toList();
    }

    private void buildAll() throws IOException {
        Map<Path, IOSupplier<List<Candidate>>> builds = new LinkedHashMap<>();
        project.makefiles()
                .forEach(file -> builds.put(file, () -> build.make(Objects.requireNonNull(file.getParent()))));
        project.files(Build.SCRIPT).forEach(file -> builds.put(file, () -> build.script(file)));
        for (SourceFile start : project.mainFiles()) {
            builds.put(start.path(), () -> build.source(start));
            if (!project.mayPlay(start)) {
                unlikely.add(start.path());
            }
        }
        List<Path> files = List.copyOf(builds.keySet());
        for (Path file : files.subList(0, Math.min(MOST_FILES_TRIED, files.size()))) {
            try {
                List<Candidate> built = Objects.requireNonNull(builds.get(file)).get();
                candidates.addAll(built.subList(0, Math.min(MOST_FILES_TRIED, built.size())));
                note(
                        "not tried, as there are too many",
                        built.stream()
                                .skip(MOST_FILES_TRIED)
                                .map(Candidate::file)
                                .distinct()
                                .toList());
            } catch (WorkException fault) {
                results.add(new Result(file, Optional.empty(), false, 0, false, "was not run: " + Text.cause(fault)));
            }
        }
        note(
                "not tried, as there are too many",
                files.stream().skip(MOST_FILES_TRIED).toList());
    }

    private void tryAll(List<Candidate> some) throws IOException {
        List<Result> answering = new ArrayList<>();
        for (Candidate candidate : some) {
            if (!candidate.isLastResort()
                    || answering.stream().noneMatch(other -> other.file().equals(candidate.file()))) {
                Result result = games.tryToAnswer(candidate);
                (result.answers() ? answering : results).add(result);
            }
        }
        for (Result result : answering) {
            results.add(
                    answering.size() == 1
                            ? result
                            : games.qualify(result.program().orElseThrow()));
        }
    }

    /** A file may have been run in several ways. Only its best is told, and only if there was a choice to make. */
    private void noteTheOthers(Optional<Result> best) {
        Map<Path, Result> bestOfEach = new LinkedHashMap<>();
        results.forEach(result -> bestOfEach.putIfAbsent(result.file(), result));
        boolean hadRivals = bestOfEach.values().stream().filter(Result::answers).count() > 1;
        List<String> lines = new ArrayList<>();
        for (Result result : bestOfEach.values()) {
            boolean isGraded = result.file().equals(best.orElseThrow().file())
                    && result.program().isPresent();
            boolean isProgram = isGraded || !(result.isQuiet() && unlikely.contains(result.file()));
            if (isProgram) {
                programs.addAll(result.program().map(Candidate::files).orElse(List.of(result.file())));
            }
            if (isGraded || result.answers()) {
                players.add(result.program().orElseThrow());
            }
            if (isGraded ? hadRivals : isProgram) {
                lines.add(project.nameOf(result.file()) + " " + result.remark());
            }
        }
        notes.addAll(0, lines);
    }

    private void note(String what, List<Path> files) {
        programs.addAll(files);
        notes.addAll(project.note(what, files));
    }
}
