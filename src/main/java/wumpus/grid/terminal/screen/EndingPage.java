package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.session.DailySummary;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.EndingText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RoomNames;

/** Shows how a game ended, and asks what comes next. */
record EndingPage(Screen screen, ScreenState state) {
    /**
     * Waits for the player's choice. The keys for playing do nothing here, so one that is held down cannot skip the
     * ending.
     */
    Next ask() {
        boolean revealed = state.journal().isWon() || state.game().debug();
        View first = state.ending(revealed);
        if (!state.game().daily().map(DailySummary::solvedEarlier).orElse(false)) {
            Animations.play(screen, first);
        }
        List<Paragraph> words = words(first);
        Optional<Next> next = Optional.empty();
        while (next.isEmpty()) {
            View view = state.ending(revealed).saying(words);
            int key = view.ask(screen, Screen.FOREVER).code();
            if (state.game().options().day().isPresent() && key == otherDailyKey(state.game())) {
                return new Next.OtherDaily();
            }
            switch (key) {
                case 'r' -> next = Optional.of(new Next.SameCave());
                case 'n' -> next = Optional.of(new Next.NewCave());
                case 'q', Key.CLOSED -> next = Optional.of(new Next.Quit());
                case 'p' -> next = PuzzleMenu.ask(screen, state, view);
                case 'v' -> review(view);
                case 'm' -> revealed = !revealed;
                case '?' -> HelpPage.read(screen);
                default -> {}
            }
        }
        return next.get();
    }

    static KeyLine keys(GameView game, boolean revealed) {
        KeyLine keys = KeyLine.of(
                "r same cave",
                "n new cave",
                "v review",
                "p puzzles",
                "m " + (revealed ? "hide" : "show") + " map",
                "q quit");
        return game.options().day().isEmpty()
                ? keys
                : keys.after(otherDailyKey(game) + " " + EndingText.otherDaily(game));
    }

    /** Returns the key that leads from a daily to the other of its date. */
    static char otherDailyKey(GameView daily) {
        return daily.options().puzzle().orElseThrow().isExpert() ? 't' : 'e';
    }

    private List<Paragraph> words(View story) {
        List<Paragraph> words = new ArrayList<>(story.words());
        words.add(Paragraph.banner(
                Animations.banner(state.journal()), state.journal().isWon() ? Paper.ANSWER : Paper.DANGER));
        words.add(Paragraph.strong(Narrator.ending(state.journal())));
        words.addAll(Paragraph.plain(EndingText.outcome(state.game(), state.coach(), RoomNames.SHORT)));
        words.addAll(Paragraph.plain(EndingText.aboutTheDay(state.game())));
        if (state.game().daily().isPresent()) {
            words.add(Paragraph.strong(EndingText.offer(state.game(), "Press " + otherDailyKey(state.game()))));
        }
        words.addAll(Paragraph.plain(EndingText.share(state.game())));
        return words;
    }

    private void review(View ending) {
        if (state.journal().turn() == 0) {
            // The record of this win is gone.
            return;
        }
        try {
            new ReviewPage(Review.of(state.journal()), state.game()).read(screen);
        } catch (NoOddsException cause) {
            ending.saying(List.of(Paragraph.strong(Narrator.noOddsMessage(cause))))
                    .ask(screen, Screen.FOREVER);
        }
    }
}
