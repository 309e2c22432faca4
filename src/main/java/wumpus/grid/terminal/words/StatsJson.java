package wumpus.grid.terminal.words;

import com.google.gson.JsonObject;
import wumpus.grid.history.Stats;
import wumpus.text.Text;

/** Writes the player's statistics as one line of JSON. Scripts rely on the names. */
public final class StatsJson {
    private StatsJson() {}

    public static String of(Stats stats) {
        JsonObject levels = new JsonObject();
        stats.levels().forEach((level, figures) -> {
            JsonObject one = new JsonObject();
            one.addProperty("played", figures.played());
            one.addProperty("won", figures.won());
            one.addProperty("clean", figures.clean());
            figures.best().ifPresent(seconds -> one.addProperty("bestSeconds", seconds));
            figures.median().ifPresent(seconds -> one.addProperty("medianSeconds", seconds));
            levels.add(Text.word(level), one);
        });
        JsonObject all = new JsonObject();
        all.addProperty("daysInARow", stats.days().inARow(stats.today()));
        all.addProperty("bestDaysInARow", stats.days().mostInARow());
        all.addProperty("streak", stats.streak());
        all.add("levels", levels);
        return all.toString();
    }
}
