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
import wumpus.tooling.link.Failure;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.tooling.link.Workspace;

/** Plays the games of a {@link Trial} with one candidate at a time. */
final class TrialGames {
    private static final int GAMES_TO_ANSWER = 3;
    private static final int QUALIFYING_GAMES = 100;

    /** The first seed of those caves, far from any that a teacher would choose. */
    private static final long SEED = Long.MIN_VALUE / 3;

    /**
     * How a file did. With no program, it could not be built.
     *
     * @param isQuiet whether it only exited without a word, as a helper does
     * @param remark its qualifying wins or its failure, in words that follow its name
     */
    record Result(Path file, Optional<Candidate> program, boolean answers, int wins, boolean isQuiet, String remark) {}

    private final Trial.Setup setup;
    private final Path root;

    /** {@code root} is the top of the student's work. */
    TrialGames(Trial.Setup setup, Path root) {
        this.setup = setup;
        this.root = root;
    }

    /** Plays only until it is clear whether the program answers. */
    Result tryToAnswer(Candidate candidate) throws IOException {
        return play(candidate, false);
    }

    /** Plays the qualifying games, and counts the wins. */
    Result qualify(Candidate candidate) throws IOException {
        return play(candidate, true);
    }

    /** Plays in a fresh copy of the work, which the sandbox makes by itself. */
    private Result play(Candidate candidate, boolean qualifies) throws IOException {
        Launch launch = setup.machine().launch(candidate.command(), root, candidate.folder(), setup.settings());
        if (setup.machine().isSandboxed()) {
            return play(candidate, launch, qualifies);
        }
        Path copy = setup.workspace().newFolder();
        try {
            setup.workspace()
                    .write(() -> PathUtils.copyDirectory(
                            root, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES));
            return play(candidate, launch.in(copy.resolve(root.relativize(candidate.folder()))), qualifies);
        } finally {
            Workspace.delete(copy);
        }
    }

    private Result play(Candidate candidate, Launch launch, boolean qualifies) {
        Series caves = setup.game().from(SEED);
        StopRule stop = new StopRule();
        int wins = 0;
        boolean answers = qualifies;
        Optional<Failure> failure = Optional.empty();
        try (Program program = new Program(launch, errors -> {})) {
            program.limitThinkingTime(ThinkingTime.forGames(QUALIFYING_GAMES, launch.timeout()));
            for (int game = 0;
                    game < (qualifies ? QUALIFYING_GAMES : GAMES_TO_ANSWER)
                            && stop.reason().isEmpty();
                    game++) {
                Series.Played played = caves.play(game, program, new Series.Listener() {});
                stop.add(played, program);
                wins += played.outcome().loss().isEmpty() ? 1 : 0;
                answers |= played.failure().isEmpty()
                        || (played.outcome().actions() > 0 && played.warning().isEmpty());
                failure = failure.or(played::failure);
                if (!qualifies && (answers || failure.orElseThrow().exitedCleanly())) {
                    break;
                }
            }
        } catch (IOException cannotStart) {
            return new Result(
                    candidate.file(), Optional.of(candidate), false, 0, false, "failed: " + Text.cause(cannotStart));
        }
        String remark =
                answers ? "answers" : "failed: it " + failure.orElseThrow().summary();
        if (qualifies) {
            remark = "won " + wins + " of " + QUALIFYING_GAMES + " qualifying games"
                    + stop.cost().map(cost -> " (" + cost + ")").orElse("");
        }
        boolean isQuiet = !answers
                && failure.filter(first ->
                                first.exitedCleanly() && first.received().isEmpty())
                        .isPresent();
        return new Result(candidate.file(), Optional.of(candidate), answers, qualifies ? wins : 0, isQuiet, remark);
    }
}
