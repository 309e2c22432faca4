package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Judgement;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.DailySummary;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.EndingText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.text.Text;

/** Shows how a game ended, and asks what comes next. */
record EndingPage(Screen screen, ScreenState state) {
    /** What Enter leads to, and the words for that. */
    private record Offer(Next next, String words) {}

    /**
     * Waits for the player's choice. The keys for playing do nothing here, so one that is held down cannot skip the
     * ending.
     */
    Next ask(List<String> warnings) {
        GameView game = state.game();
        boolean revealed = game.journal().isWon() || game.debug();
        boolean isShownAgain = game.daily().map(DailySummary::solvedEarlier).orElse(false);
        // An Enter that has skipped the animation must not skip the card too.
        boolean takesEnter = isShownAgain || Animations.play(screen, state.ending(revealed));
        Optional<Review> review = Optional.empty();
        Optional<Judgement> fatal = Optional.empty();
        List<String> remarks = new ArrayList<>(warnings);
        try {
            Review whole = Review.of(game.journal());
            fatal = whole.fatal().map(risk -> state.coach().judge(whole, risk));
            review = Optional.of(whole);
        } catch (NoOddsException cause) {
            remarks.add(Narrator.noOddsMessage(cause));
        }
        for (; ; takesEnter = true) {
            View card = EndingCard.on(state.ending(revealed), state, fatal).with(keys(revealed));
            Key key = card.saying(Paragraph.plain(
                            remarks.stream().map(Text::capitalize).toList()))
                    .adding(card.words())
                    .ask(screen, Screen.FOREVER);
            remarks.clear();
            if (key.cancels()) {
                return key.quits() ? new Next.Quit() : new Next.Menu();
            } else if (key.code() == Key.ENTER && takesEnter) {
                return offer().next();
            } else if (key.code() == 'r' || key.code() == 'n') {
                return key.code() == 'r' ? new Next.SameCave() : new Next.NewCave();
            } else if (key.code() == 'u' && game.canGoBack()) {
                return new Next.Back();
            } else if (key.code() == 'v' && review.isPresent()) {
                new ReviewPage(review.get(), game, revealed).read(screen);
            } else if (key.code() == 'y' && game.options().day().isPresent()) {
                share(game);
            } else if (key.code() == 'm') {
                revealed = !revealed;
            } else if (key.code() == '?') {
                HelpPage.read(screen);
            }
        }
    }

    /** A terminal never says whether it has copied a text, so the lines are shown too. */
    private void share(GameView game) {
        screen.copy(String.join("\n", EndingText.share(game)));
        List<Paragraph> page = Paragraph.plain(EndingText.share(game));
        page.add(Paragraph.plain("\nSome terminals have now copied these lines. In others, hold Shift and select them"
                + " with the mouse. They are also printed when you quit."));
        TextPage.read(screen, List.of(page));
    }

    private Offer offer() {
        GameView game = state.game();
        if (game.isPuzzle() && !game.journal().isWon()) {
            return new Offer(new Next.SameCave(), "retry");
        } else if (game.options().day().isEmpty()) {
            return new Offer(new Next.NewCave(), "next");
        } else if (game.daily().isEmpty()) {
            Puzzle other = game.options().puzzle().orElseThrow().otherDaily();
            return new Offer(new Next.Daily(other), Captions.kind(other));
        }
        return game.daily()
                .get()
                .next()
                .map(daily -> new Offer(new Next.Today(), "today's " + Captions.kind(daily)))
                .orElse(new Offer(new Next.Menu(), "menu"));
    }

    private BottomLine keys(boolean revealed) {
        String enter = "Enter " + offer().words();
        String map = "m " + (revealed ? "hide" : "show") + " map";
        if (state.game().canGoBack()) {
            return BottomLine.of("u undo", "r same cave", "n new cave", "v review", "Esc menu", map, "q quit");
        } else if (!state.journal().isWon()) {
            return BottomLine.of("r same cave", "n new cave", "v review", "Esc menu", map, enter, "q quit");
        }
        return state.game().options().day().isPresent()
                ? BottomLine.of(enter, "y share", "v review", "Esc menu", "r retry", map, "q quit")
                : BottomLine.of(enter, "v review", "Esc menu", "r same cave", "n new cave", map, "q quit");
    }
}
