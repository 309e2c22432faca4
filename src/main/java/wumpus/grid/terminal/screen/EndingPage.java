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
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.EndingText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.text.Text;

/**
 * Shows how a game ended, and asks what comes next. The keys for playing do nothing here, so one that is held down
 * cannot skip the ending.
 */
final class EndingPage {
    private final Screen screen;
    private final ScreenState state;
    private final GameView game;
    private Optional<Review> review = Optional.empty();
    private boolean revealed;

    EndingPage(Screen screen, ScreenState state) {
        this.screen = screen;
        this.state = state;
        game = state.game();
        revealed = game.journal().isWon() || game.debug();
    }

    Next ask(List<String> warnings) {
        boolean isShownAgain = game.daily().map(DailySummary::solvedEarlier).orElse(false);
        if (!isShownAgain && !Animations.play(screen, state.ending(revealed))) {
            // The key that has skipped the animation must not skip the card too.
            screen.ask(state.ending(revealed), 0);
        }
        List<String> remarks =
                new ArrayList<>(warnings.stream().map(Text::capitalize).toList());
        try {
            review = Optional.of(Review.of(game.journal()));
        } catch (NoOddsException cause) {
            remarks.add(Narrator.noOddsMessage(cause));
        }
        Optional<Judgement> fatal =
                review.flatMap(whole -> whole.fatal().map(risk -> state.coach().judge(whole, risk)));
        return Keys.ask(this::keys, line -> {
                    View view = state.ending(revealed).saying(Paragraph.plain(remarks));
                    return EndingCard.on(view, game, fatal, screen).with(line).ask(screen, Screen.FOREVER);
                })
                .orElse(new Next.Quit());
    }

    /** Enter leads to the likeliest choice. If that has a key of its own, the two share a row. */
    private Keys<Next> keys() {
        Keys<Next> keys = new Keys<>();
        boolean retries = game.canGoBack();
        boolean isDaily = game.options().day().isPresent();
        if (retries) {
            keys.answer("u", "undo", "go back to just before your last action, as a later try", new Next.Back())
                    .answer("Enter or r", "same cave", "", new Next.SameCave());
        } else if (!isDaily) {
            keys.answer("Enter or n", "new cave", "", new Next.NewCave());
        } else if (game.daily().isEmpty()) {
            Puzzle other = game.options().puzzle().orElseThrow().otherDaily();
            keys.answer("Enter", Captions.kind(other), "", new Next.Daily(other));
        } else if (game.daily().get().next().isPresent()) {
            Puzzle next = game.daily().get().next().get();
            keys.answer("Enter", "today's " + Captions.kind(next), "", new Next.Today());
        } else {
            keys.answer("Enter", "", "menu", new Next.Menu());
        }
        if (isDaily) {
            keys.run("y", retries ? "" : "share", "show the lines to share", key -> share());
        }
        review.ifPresent(whole -> keys.run(
                "v", "review", "go through the game", key -> new ReviewPage(whole, game, revealed).read(screen)));
        if (!retries) {
            keys.answer("r", "same cave", "", new Next.SameCave());
        }
        if (retries || isDaily) {
            keys.answer("n", "new cave", "", new Next.NewCave());
        }
        return keys.run("m", revealed ? "hide map" : "show map", "", key -> revealed = !revealed)
                .help(screen)
                .answer("Esc", "menu", "", new Next.Menu());
    }

    /** A terminal never says whether it has copied a text, so the lines are shown too. */
    private void share() {
        screen.copy(String.join("\n", EndingText.share(game)));
        List<Paragraph> page = Paragraph.plain(EndingText.share(game));
        page.add(Paragraph.plain("\nSome terminals have now copied these lines. In others, hold Shift and select them"
                + " with the mouse. They are also printed when you quit."));
        new TextPage(screen, List.of(page)).read();
    }
}
