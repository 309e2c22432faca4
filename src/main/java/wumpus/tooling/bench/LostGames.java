package wumpus.tooling.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wumpus.console.Stdio;
import wumpus.transport.Failure;

/** Keeps the few lost games that a program's author can learn most from. Games that needed no guess come first. */
final class LostGames {
    private static final int KEPT = 3;

    /** How easy a cave was to win, easiest first. "Best" is the strongest built-in agent. */
    private enum Kind {
        GUESS_FREE("guess-free"),
        BEST_WON("best won it"),
        BEST_LOST("best lost it too");

        private final String remark;

        Kind(String remark) {
            this.remark = remark;
        }
    }

    private record Loss(int game, Series.Played played, GameLog.Transcript input, Kind kind) {}

    private final Series series;
    private final List<Loss> kept = new ArrayList<>();
    private final Wins best;

    LostGames(Series series, Wins best) {
        this.series = series;
        this.best = best;
    }

    /**
     * Keeps a lost game if it is among the easiest so far; in a tie the earlier game stays. A crash, a timeout or an
     * unreadable reply is skipped, because it says nothing about how the program plays.
     */
    void offer(int game, Series.Played played, GameLog.Transcript input) {
        boolean isUseful = played.outcome().loss().isPresent()
                && played.failure()
                        .filter(failure -> failure.cause() != Failure.Cause.ACTION_CAP)
                        .isEmpty();
        if (isUseful && (kept.size() < KEPT || kept.get(KEPT - 1).kind() != Kind.GUESS_FREE)) {
            kept.add(new Loss(game, played, input, kind(game)));
            kept.sort(Comparator.comparing(Loss::kind));
            kept.subList(Math.min(KEPT, kept.size()), kept.size()).clear();
        }
    }

    /** Saves the games and their input, if asked to. Returns a list of them with commands that show them, or "". */
    String saveAndDescribe(ProgramGames.Entrant entrant, GameLog log, Stdio stdio) {
        List<String> lines = new ArrayList<>();
        for (Loss loss : kept) {
            lines.add("  seed " + series.seed(loss.game()) + " ("
                    + loss.played().outcome().loss().orElseThrow() + "), " + loss.kind().remark + ":");
            entrant.records()
                    .flatMap(folder -> loss.played().saveIn(folder, stdio::printMessage))
                    .ifPresent(review -> lines.add("    " + review));
            lines.add("    " + series.replay(loss.game(), Optional.of(entrant.launch())));
            log.addInput(series.seed(loss.game()), loss.input()).forEach(file -> lines.add("    " + file));
        }
        String hint = entrant.log().isEmpty() ? " (--log DIR saves the input of these games)" : "";
        return lines.isEmpty() ? "" : "\nSome caves that it lost" + hint + ":\n" + String.join("\n", lines);
    }

    private Kind kind(int game) {
        if (!best.has(game)) {
            return Kind.BEST_LOST;
        }
        return series.isGuessFree(game) ? Kind.GUESS_FREE : Kind.BEST_WON;
    }
}
