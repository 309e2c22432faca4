package wumpus.bsd.engine;

import com.google.gson.JsonObject;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Locale;
import wumpus.text.Text;

/**
 * Prints what happens on a server. With {@code json}, {@code out} gets one JSON object for each game, and all other
 * lines go to {@code err}.
 */
public record ServerLog(PrintWriter out, PrintStream err, boolean json) {
    /** Prints a line for people. */
    public void remark(String line) {
        if (json) {
            err.println(line);
        } else {
            out.println(line);
            out.flush();
        }
    }

    public void printResult(Result result, Standings.Score score) {
        if (!json) {
            remark(String.format(
                    Locale.ROOT,
                    "%s %s; %d won of %d (%.1f%%)",
                    score.client(),
                    result.phrase(),
                    score.wins(),
                    score.games(),
                    100.0 * score.wins() / score.games()));
            return;
        }
        JsonObject game = new JsonObject();
        game.addProperty("client", score.client());
        game.addProperty("won", result == Result.WON);
        game.addProperty("result", Text.word(result));
        game.addProperty("games", score.games());
        game.addProperty("wins", score.wins());
        out.println(game);
        out.flush();
    }

    public void printStandings(Standings standings) {
        remark("");
        remark(String.format(Locale.ROOT, "%-39s %8s %8s %7s %9s", "Standings", "wins", "games", "share", "at least"));
        for (Standings.Score score : standings.ranked()) {
            remark(String.format(
                    Locale.ROOT,
                    "%-39s %8d %8d %6.1f%% %8.1f%%",
                    score.client(),
                    score.wins(),
                    score.games(),
                    100.0 * score.wins() / Math.max(1, score.games()),
                    100 * score.low()));
        }
    }
}
