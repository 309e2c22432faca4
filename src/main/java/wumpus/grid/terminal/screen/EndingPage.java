package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.session.DailySummary;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.EndingText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RoomNames;

/** Shows how a game ended, and asks what comes next. */
record EndingPage(Screen screen, Board board) {
    /**
     * Waits for the player's choice. The keys for playing do nothing here, so one that is held down cannot skip the
     * ending.
     */
    Next ask() {
        boolean revealed = board.journal().isWon() || board.game().debug();
        View first = board.ending(revealed);
        if (!board.game().daily().map(DailySummary::solvedEarlier).orElse(false)) {
            Animations.play(screen, first);
        }
        List<Message> words = words(first);
        Optional<Next> next = Optional.empty();
        while (next.isEmpty()) {
            View view = board.ending(revealed).saying(words).above(EndingText.share(board.game()));
            int key = view.ask(screen, Screen.FOREVER).code();
            if (board.game().options().day().isPresent() && key == otherDailyKey(board.game())) {
                return new Next.OtherDaily();
            }
            switch (key) {
                case 'r' -> next = Optional.of(new Next.SameCave());
                case 'n' -> next = Optional.of(new Next.NewCave());
                case 'q', Key.CLOSED -> next = Optional.of(new Next.Quit());
                case 'p' -> next = PuzzleMenu.ask(screen, board, view);
                case 'v' -> review(view);
                case 'm' -> revealed = !revealed;
                case '?' -> HelpPage.read(screen);
                default -> {}
            }
        }
        return next.get();
    }

    /** Returns the key that leads from a daily to the other of its date. */
    static char otherDailyKey(GameView daily) {
        return daily.options().puzzle().orElseThrow().isExpert() ? 't' : 'e';
    }

    private List<Message> words(View story) {
        List<Message> words = new ArrayList<>(story.words());
        words.add(new Message(Animations.banner(board.journal()), Animations.ink(board.journal())));
        words.add(new Message(Narrator.ending(board.journal()), Ink.STRONG));
        words.addAll(Message.plain(EndingText.outcome(board.game(), board.coach(), RoomNames.ON_SCREEN)));
        words.addAll(Message.plain(EndingText.aboutTheDay(board.game())));
        if (board.game().daily().isPresent()) {
            words.add(new Message(EndingText.offer(board.game(), "Press " + otherDailyKey(board.game())), Ink.STRONG));
        }
        if (board.game().options().day().isPresent()) {
            words.add(new Message("To share, copy the text below the map.", Ink.FAINT));
        }
        return words;
    }

    private void review(View ending) {
        if (board.journal().turn() == 0) {
            // The record of this win is gone.
            return;
        }
        try {
            new ReviewPage(Review.of(board.journal()), board.game()).read(screen);
        } catch (NoOddsException cause) {
            ending.saying(List.of(new Message(Narrator.noOddsMessage(cause), Ink.STRONG)))
                    .ask(screen, Screen.FOREVER);
        }
    }
}
