package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import wumpus.text.Text;
import wumpus.tooling.handin.TrialGames.Outcome;
import wumpus.tooling.handin.TrialGames.Result;

/** Chooses the program to grade in a submission: its outermost run.sh if that works, or else the strongest. */
final class Trial {
    private static final int MOST_FILES_TRIED = 24;

    private static final Comparator<Result> BEST_FIRST = Comparator.comparing(Result::outcome)
            .thenComparing(result -> -result.wins())
            .thenComparing(result -> result.file().getNameCount())
            .thenComparing(Result::file);

    /** The program to grade, if there is one, and the notes for its {@link Submission}. */
    record Choice(Optional<EntryPoint> program, List<String> notes) {}

    private final Project project;
    private final Build build;
    private final TrialGames games;

    /** The result of each file that has been tried. */
    private final Map<Path, Result> results = new TreeMap<>();

    private int filesBuilt;

    Trial(Project project, Build build, TrialGames games) {
        this.project = project;
        this.build = build;
        this.games = games;
    }

    /** If no program plays, the choice is the one whose failure is most likely the cause. Call it once. */
    Choice choose() throws IOException {
        Optional<EntryPoint> script = tryScript();
        List<EntryPoint> made = List.of();
        if (script.isEmpty() && !project.makefiles().isEmpty()) {
            made = buildAll(project.makefiles());
            // The script may start what make has built.
            script = tryScript();
        }
        if (script.isPresent()) {
            return new Choice(script, List.of());
        }
        List<EntryPoint> own = new ArrayList<>(project.makesOnlyExamples() ? List.of() : made);
        List<Path> files = project.ownPrograms();
        if (!own.isEmpty()) {
            project.onlyMainForMake().ifPresent(files::remove);
        }
        own.addAll(buildAll(files));
        if (results.isEmpty() && own.size() == 1 && project.examples().isEmpty()) {
            return new Choice(Optional.of(own.get(0)), List.of());
        }
        tryAll(own);
        if (results.values().stream().allMatch(result -> result.outcome() == Outcome.ENDS || isFailedTest(result))) {
            tryAll(buildAll(project.examples()));
        } else {
            for (Path example : project.examples()) {
                build.addToLog(project.nameOf(example) + " is our example, and is not tried");
            }
        }
        return results.isEmpty() ? new Choice(Optional.empty(), List.of(project.whyNoProgram())) : strongest();
    }

    /** Returns the run.sh nearest to the top folder, if it can play a game. */
    private Optional<EntryPoint> tryScript() throws IOException {
        Optional<Path> script = project.highestScript();
        if (script.isPresent()) {
            results.remove(script.get());
            tryAll(buildAll(List.of(script.get())));
        }
        return script.map(results::get).filter(Result::plays).flatMap(Result::program);
    }

    private Choice strongest() throws IOException {
        List<Result> ranked = new ArrayList<>(results.values());
        ranked.sort(Comparator.comparing(this::isFailedTest).thenComparing(BEST_FIRST));
        Result best = ranked.get(0);
        if (!best.plays()) {
            // A tool that this computer lacks may be the cause.
            games.machine().require(project.tools());
        }
        List<String> notes = new ArrayList<>();
        for (Result other : ranked.subList(1, ranked.size())) {
            if (other.plays()) {
                notes.add(project.nameOf(other.file()) + " also plays: it " + other.remark() + ", and "
                        + project.nameOf(best.file()) + " won " + best.wins());
            } else if (other.outcome().isFault() && !isFailedTest(other)) {
                notes.add(describe(other));
            }
        }
        if (filesBuilt > MOST_FILES_TRIED) {
            notes.add("only " + MOST_FILES_TRIED + " of its " + filesBuilt + " possible programs were tried");
        }
        if (best.program().isEmpty()) {
            notes.add(0, describe(best));
        }
        return new Choice(best.program(), notes);
    }

    private List<EntryPoint> buildAll(List<Path> files) throws IOException {
        List<EntryPoint> built = new ArrayList<>();
        for (Path file : files) {
            if (++filesBuilt > MOST_FILES_TRIED) {
                build.addToLog(project.nameOf(file) + " is not tried, as there are too many files");
                continue;
            }
            try {
                build.entryPoints(file).stream().limit(MOST_FILES_TRIED).forEach(built::add);
            } catch (SubmissionException fault) {
                keep(new Result(
                        file, Optional.empty(), Outcome.DOES_NOT_BUILD, 0, "does not build: " + Text.cause(fault)));
            }
        }
        return built;
    }

    /** Finds out which entry points play. If several do, they play the qualifying games. */
    private void tryAll(List<EntryPoint> entryPoints) throws IOException {
        List<EntryPoint> players = new ArrayList<>();
        for (EntryPoint entry : entryPoints) {
            if (entry.isFallback() && players.stream().map(EntryPoint::file).anyMatch(entry.file()::equals)) {
                continue;
            }
            Result result = games.tryToPlay(entry);
            keep(result);
            if (result.plays()) {
                players.add(entry);
            }
        }
        if (players.size() > 1) {
            players.forEach(player -> results.remove(player.file()));
            for (EntryPoint player : players) {
                keep(games.qualify(player));
            }
        }
    }

    /** Logs a result. For each file the first result is kept, unless a later way to start it does better. */
    private void keep(Result result) throws IOException {
        build.addToLog(describe(result)
                + result.program().map(entry -> ", " + project.placeOf(entry)).orElse(""));
        results.merge(result.file(), result, (first, later) -> later.isBetterThan(first) ? later : first);
    }

    private boolean isFailedTest(Result result) {
        return !result.plays()
                && project.source(result.file()).filter(SourceFile::isTest).isPresent();
    }

    private String describe(Result result) {
        return project.nameOf(result.file()) + " " + result.remark();
    }
}
