package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Review;
import wumpus.grid.player.Help;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Win;
import wumpus.text.Text;

/** What is said under the ending of a game: the verdict on a loss, or the summary of a win. */
public final class EndingText {
    private EndingText() {}

    public static List<String> lines(GameView game, Coach coach) {
        List<String> lines = new ArrayList<>();
        if (!game.journal().isWon()) {
            lines.add(Narrator.orNoOddsMessage(() -> Critic.verdict(
                    Review.of(game.journal()), coach, game.options().isGuessFree())));
        }
        game.win().ifPresent(win -> lines.addAll(winSummary(win)));
        if (game.options().day().isPresent()) {
            lines.add("To share: " + share(game));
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

    /** Sums up a finished daily, and gives away nothing of its cave. */
    static String share(GameView daily) {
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

    private static String howItWasWon(Win win) {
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
