package wumpus.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wumpus.console.Shell;
import wumpus.console.Stdio;
import wumpus.link.Failure;
import wumpus.text.Text;

/** Keeps the few lost games that a program's author can learn most from: first those that needed no guess. */
final class LostGames {
    private static final int KEPT = 3;

    /** How winnable a cave was, most first. */
    private enum Kind {
        GUESS_FREE("guess-free"),
        BEST_WON("best won it"),
        BEST_LOST("best lost it too");

        private final String remark;

        Kind(String remark) {
            this.remark = remark;
        }
    }

    private record Loss(int game, Series.Attempt attempt, GameLog.Transcript input, Kind kind) {}

    private final Series series;
    private final List<Loss> kept = new ArrayList<>();
    private final BitSet bestWins;
    private final Stdio stdio;

    /** Starts with none, given the games that {@code best} will have won. */
    LostGames(Series series, BitSet bestWins, Stdio stdio) {
        this.stdio = stdio;
        this.bestWins = bestWins;
        this.series = series;
    }

    /** Considers a game. Of equal losses the earlier stays, and a fault of the protocol teaches nothing of the cave. */
    void offer(int game, Series.Attempt attempt, GameLog.Transcript input) {
        boolean isLesson = attempt.outcome().loss().isPresent()
                && attempt.failure()
                        .filter(failure -> failure.cause() != Failure.Cause.ACTION_CAP)
                        .isEmpty();
        if (isLesson && (kept.size() < KEPT || kept.get(KEPT - 1).kind() != Kind.GUESS_FREE)) {
            kept.add(new Loss(
                    game,
                    attempt,
                    input,
                    !bestWins.get(game) ? Kind.BEST_LOST : series.isGuessFree(game) ? Kind.GUESS_FREE : Kind.BEST_WON));
            kept.sort(Comparator.comparing(Loss::kind));
            kept.subList(Math.min(KEPT, kept.size()), kept.size()).clear();
        }
    }

    /** Saves the games where the entrant asks. Unless it is one of a class, lists each with the commands that show it. */
    void report(Entrant entrant, Report report, GameLog log) {
        List<String> lines = new ArrayList<>();
        for (Loss loss : kept) {
            lines.add("  seed " + series.seed(loss.game()) + " ("
                    + loss.attempt().outcome().loss().orElseThrow() + "), " + loss.kind().remark + ":");
            entrant.records().flatMap(folder -> save(loss, folder)).ifPresent(review -> lines.add("    " + review));
            lines.add("    "
                    + series.replay(
                            loss.game(), Optional.of(Shell.join(entrant.launch().command()))));
            log.addInput(series.seed(loss.game()), loss.input())
                    .ifPresent(file -> lines.add("    its input: " + Shell.quote(file.toString())));
        }
        if (!lines.isEmpty() && !entrant.isInClass()) {
            report.remark("\nSome caves that it lost"
                    + (entrant.log().isEmpty() ? " (--log DIR keeps its input in them):\n" : ":\n")
                    + String.join("\n", lines));
        }
    }

    private Optional<String> save(Loss loss, Path folder) {
        try {
            return loss.attempt().record().isPresent()
                    ? Optional.of(loss.attempt().record().get().saveIn(folder))
                    : Optional.empty();
        } catch (IOException e) {
            stdio.complain("cannot save to " + folder + ": " + Text.cause(e));
            return Optional.empty();
        }
    }
}
