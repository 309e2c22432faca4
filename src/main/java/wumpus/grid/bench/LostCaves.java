package wumpus.grid.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.bench.Report;
import wumpus.console.Shell;
import wumpus.console.Stdio;
import wumpus.grid.coach.Dealer;
import wumpus.grid.store.RecordWriter;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

/** Keeps the few lost games that an agent's author can learn most from: first those that needed no guess. */
final class LostCaves {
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

    private record Loss(int number, SavedGame game, String cause, Kind kind) {}

    private final SeedRange seeds;
    private final List<Loss> kept = new ArrayList<>();

    /** Starts with none. */
    LostCaves(SeedRange seeds) {
        this.seeds = seeds;
    }

    /** Considers a lost game. Of equals, the earlier stays. */
    synchronized void offer(int number, SavedGame game, String cause, boolean bestWon) {
        if (kept.size() == KEPT && kept.get(KEPT - 1).kind() == Kind.GUESS_FREE) {
            return;
        }
        Kind kind =
                !bestWon ? Kind.BEST_LOST : Dealer.isGuessFree(game.deal().layout()) ? Kind.GUESS_FREE : Kind.BEST_WON;
        kept.add(new Loss(number, game, cause, kind));
        kept.sort(Comparator.comparing(Loss::kind));
        if (kept.size() > KEPT) {
            kept.remove(KEPT);
        }
    }

    /** Lists the games, each with the command that shows it. With a folder, it saves them there for review. */
    synchronized void report(Report report, @Nullable Path folder) {
        if (kept.isEmpty()) {
            return;
        }
        report.remark(
                folder == null
                        ? "\nSome caves that it lost. --record DIR saves its games in them for review."
                        : "\nSome caves that it lost:");
        List<Path> files = folder == null ? List.of() : save(folder);
        for (int i = 0; i < kept.size(); i++) {
            Loss loss = kept.get(i);
            String command = i < files.size()
                    ? Shell.self() + " review " + Shell.quote(files.get(i).toString())
                    : seeds.replay(loss.number());
            report.remark("  seed " + loss.game().deal().seed() + " (" + loss.cause() + "), " + loss.kind().remark
                    + ":\n    " + command);
        }
    }

    /** Saves the games in order until one fails, and returns their files. */
    private List<Path> save(Path folder) {
        List<Path> files = new ArrayList<>();
        try {
            for (Loss loss : kept) {
                try (RecordWriter writer = RecordWriter.in(
                        folder,
                        () -> "size-" + seeds.size() + "-seed-"
                                + loss.game().deal().seed())) {
                    writer.write(loss.game());
                    files.add(writer.path());
                }
            }
        } catch (IOException e) {
            Stdio.complain("cannot save to " + folder + ": " + Text.cause(e));
        }
        return files;
    }
}
