package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import wumpus.text.Text;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bench.StopRule;
import wumpus.tooling.bench.ThinkingTime;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.tooling.link.Workspace;
import wumpus.transport.Failure;

/** Plays the games of a {@link Trial} for the submission in {@code root}. Their caves are not graded. */
record TrialGames(Series game, Machine machine, Workspace workspace, Path root) {
    private static final int GAMES_TO_ANSWER = 3;
    private static final int QUALIFYING_GAMES = 100;

    /** The first seed of those caves, far from any that a teacher would choose. */
    private static final long SEED = Long.MIN_VALUE / 3;

    /** What a file did. The earlier in this list, the more likely it is meant to be the agent. */
    enum Outcome {
        PLAYS,
        DOES_NOT_BUILD,
        CRASHES,
        WAITS,
        PRINTS_OTHER_TEXT,
        ENDS;

        boolean isFault() {
            return this == DOES_NOT_BUILD || this == CRASHES;
        }

        static Outcome of(Failure failure) {
            if (failure.cause() != Failure.Cause.OVER_LIMIT
                    && !failure.received().isEmpty()) {
                return PRINTS_OTHER_TEXT;
            } else if (failure.cause() == Failure.Cause.TOO_SLOW) {
                return WAITS;
            }
            return failure.exitedCleanly() ? ENDS : CRASHES;
        }
    }

    /** How a file did. {@code remark} describes its wins in the qualifying games, or its failure. */
    record Result(Path file, Optional<EntryPoint> program, Outcome outcome, int wins, String remark) {
        boolean plays() {
            return outcome == Outcome.PLAYS;
        }

        boolean isBetterThan(Result other) {
            return other.plays() ? wins > other.wins : plays() || (other.outcome.isFault() && !outcome.isFault());
        }
    }

    /** Plays only until it is clear whether the program plays. */
    Result tryToPlay(EntryPoint entry) throws IOException {
        return playInACopy(entry, false);
    }

    /** Plays the qualifying games, and counts the wins. */
    Result qualify(EntryPoint entry) throws IOException {
        return playInACopy(entry, true);
    }

    private Result playInACopy(EntryPoint entry, boolean qualifies) throws IOException {
        Launch launch = machine.launch(entry.command(), root, entry.folder());
        // The sandbox makes its own copy.
        if (launch.sandbox().isPresent()) {
            return play(entry, launch, qualifies);
        }
        Path copy = workspace.newFolder();
        try {
            workspace.write(() ->
                    PathUtils.copyDirectory(root, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES));
            return play(entry, launch.in(copy.resolve(root.relativize(entry.folder()))), qualifies);
        } finally {
            Workspace.delete(copy);
        }
    }

    private Result play(EntryPoint entry, Launch launch, boolean qualifies) {
        Series caves = game.from(SEED);
        int games = qualifies ? QUALIFYING_GAMES : GAMES_TO_ANSWER;
        StopRule stop = new StopRule();
        int wins = 0;
        Optional<Failure> firstFailure = Optional.empty();
        try (Program program = new Program(launch, errors -> {})) {
            program.limitThinkingTime(ThinkingTime.forGames(QUALIFYING_GAMES, launch.timeout()));
            for (int number = 0; number < games && stop.reason().isEmpty(); number++) {
                machine.checkNotStopped();
                Series.Played played = caves.play(number, program, new Series.Listener() {});
                stop.add(played, program);
                wins += played.outcome().loss().isEmpty() ? 1 : 0;
                firstFailure = firstFailure.or(played::failure);
                boolean hasActed =
                        played.outcome().actions() > 0 && played.warning().isEmpty();
                if (!qualifies && (played.failure().isEmpty() || hasActed)) {
                    return result(entry, Outcome.PLAYS, 0, "plays");
                } else if (!qualifies && firstFailure.orElseThrow().exitedCleanly()) {
                    break;
                }
            }
        } catch (IOException cannotStart) {
            return result(entry, Outcome.CRASHES, 0, "does not play: " + Text.cause(cannotStart));
        }
        if (qualifies) {
            String cost = stop.cost().map(words -> " (" + words + ")").orElse("");
            return result(entry, Outcome.PLAYS, wins, "won " + wins + " of " + games + " qualifying games" + cost);
        }
        Failure failure = firstFailure.orElseThrow();
        return result(entry, Outcome.of(failure), 0, "does not play: it " + failure.summary());
    }

    private static Result result(EntryPoint entry, Outcome outcome, int wins, String remark) {
        return new Result(entry.file(), Optional.of(entry), outcome, wins, remark);
    }
}
