package wumpus.grid.terminal.words;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Review;
import wumpus.grid.player.Help;
import wumpus.grid.session.DailySummary;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Win;
import wumpus.text.Text;

/** What is said under the ending of a game: the verdict on a loss, or the summary of a win. */
public final class EndingText {
    private EndingText() {}

    /** Returns the verdict or the summary, and the time of a puzzle that is no daily. */
    public static List<String> outcome(GameView game, Coach coach) {
        List<String> lines = new ArrayList<>();
        if (!game.journal().isWon()) {
            lines.add(Narrator.orNoOddsMessage(() -> Critic.verdict(
                    Review.of(game.journal()), coach, game.options().isGuessFree(), RoomNames.IN_FULL)));
        }
        game.win().ifPresent(win -> lines.addAll(winSummary(win)));
        if (game.options().day().isEmpty() && game.seconds().isPresent()) {
            lines.add("Time: " + StatsText.time(game.seconds()) + ".");
        }
        return lines;
    }

    /** Returns the words for the daily that goes with this one: "expert" or "warm-up". */
    public static String otherDaily(GameView daily) {
        return Captions.kind(daily.options().puzzle().orElseThrow().otherDaily());
    }

    /** Says, after a won daily, whether it counts, and what there is to play next. */
    public static List<String> aboutTheDay(GameView game) {
        if (game.daily().isEmpty() || !game.journal().isWon()) {
            return List.of();
        }
        DailySummary daily = game.daily().get();
        LocalDate day = game.options().day().orElseThrow();
        LocalDate today = daily.now().toLocalDate();
        List<String> lines = new ArrayList<>();
        if (!daily.counts()) {
            lines.add("It counts for no day: for that, win a daily yourself, and begin it by its date.");
        } else if (day.isAfter(today)) {
            lines.add("It counts for its day once its date has come.");
        }
        if (day.equals(today) || daily.next().isEmpty()) {
            Duration wait = daily.untilMidnight().plusSeconds(59);
            lines.add("Next daily in " + wait.toHours() + " h " + wait.toMinutesPart() + " min.");
        } else {
            lines.add("Today's " + Captions.kind(daily.next().get()) + " is still to be solved.");
        }
        return lines;
    }

    private static List<String> winSummary(Win win) {
        List<String> lines = new ArrayList<>();
        lines.add(win.isClean() ? "A clean win: first try, no risk and no help." : "Won " + howItWasWon(win) + ".");
        win.streak()
                .ifPresent(streak -> lines.add("Streak: "
                        + (win.isClean() ? Text.count(streak, "clean puzzle") : String.valueOf(streak)) + "."));
        return lines;
    }

    /** Sums up a finished daily, and gives away nothing of its cave. The second line needs the player's history. */
    public static List<String> share(GameView game) {
        if (game.options().day().isEmpty()) {
            return List.of();
        }
        String solved = Text.count(game.leaps().orElseThrow(), "leap")
                + (game.seconds().isPresent() ? " in " + StatsText.time(game.seconds()) : "") + ", ";
        List<String> lines = new ArrayList<>(List.of(result(game)));
        game.daily()
                .ifPresent(daily -> lines.add(
                        (game.journal().isWon() ? solved : "") + Text.count(daily.daysInARow(), "day") + " in a row"));
        return lines;
    }

    private static String result(GameView daily) {
        String result = daily.win()
                .map(win -> win.isClean()
                        ? "clean"
                                + (win.streak().orElse(0) > 1
                                        ? ", streak " + win.streak().getAsInt()
                                        : "")
                        : "won " + howItWasWon(win))
                .orElse("lost");
        return "Wumpus daily " + daily.options().day().orElseThrow() + " ("
                + Text.word(daily.options().puzzle().orElseThrow().level()) + "): " + result;
    }

    /** Says why a win is not clean, as in "with hints". */
    public static String howItWasWon(Win win) {
        List<String> aids = new ArrayList<>(win.risks() == 0 ? List.of() : List.of(Text.count(win.risks(), "risk")));
        for (Help help : win.help()) {
            aids.add(
                    switch (help) {
                        case HINT -> "hints";
                        case ODDS -> "the odds";
                        case DEBUG -> "--debug";
                        case AUTO -> "the AI playing";
                    });
        }
        return (win.firstTry() ? "" : "at a later try, ") + "with "
                + (aids.isEmpty() ? "no risk" : Text.list(aids, "and"));
    }
}
