package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Journal;
import wumpus.grid.session.Frontend;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.Narrator;

/** Shows how a game ended, and asks what comes next. */
record EndingPage(Screen screen, Board board, Journal journal) {
    /** Waits for her choice. No key that plays answers, so that one held down cannot skip the ending. */
    Frontend.Next ask() {
        boolean revealed = journal.isWon() || board.game().debug();
        View first = board.ending(journal, revealed);
        Animations.play(screen, first);
        List<Message> words = words(first);
        Optional<Frontend.Next> next = Optional.empty();
        while (next.isEmpty()) {
            View view = board.ending(journal, revealed).saying(words);
            switch (view.ask(screen, Keys.FOREVER).code()) {
                case 'r' -> next = Optional.of(Frontend.Next.SAME_CAVE);
                case 'n' -> next = Optional.of(Frontend.Next.NEW_CAVE);
                case 'q', Key.CLOSED -> next = Optional.of(Frontend.Next.QUIT);
                case 'p' -> next = PuzzleMenu.ask(screen, view);
                case 'v' -> review(view);
                case 'm' -> revealed = !revealed;
                case '?' -> HelpPage.read(screen);
                default -> {}
            }
        }
        return next.get();
    }

    private List<Message> words(View story) {
        List<Message> words = new ArrayList<>(story.words());
        words.add(new Message(Animations.banner(journal), Animations.ink(journal)));
        words.add(new Message(Narrator.ending(journal), Ink.STRONG));
        if (!journal.isWon()) {
            words.add(new Message(
                    Narrator.orNoOddsMessage(() -> Critic.verdict(
                            Review.of(journal),
                            board.coach(),
                            board.game().options().isGuessFree())),
                    Ink.PLAIN));
        }
        Captions.honours(board.game()).forEach(line -> words.add(new Message(line, Ink.PLAIN)));
        return words;
    }

    private void review(View ending) {
        try {
            new ReviewPage(Review.of(journal), board.game()).read(screen);
        } catch (NoOddsException cause) {
            ending.saying(List.of(new Message(Narrator.apology(cause), Ink.STRONG)))
                    .ask(screen, Keys.FOREVER);
        }
    }
}
