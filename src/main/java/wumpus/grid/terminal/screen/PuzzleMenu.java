package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.Optional;
import wumpus.grid.session.Frontend;
import wumpus.grid.terminal.map.Ink;

/** Offers the puzzles. */
final class PuzzleMenu {
    private PuzzleMenu() {}

    /** Shows the offer beside a map, and returns her choice unless she goes back. */
    static Optional<Frontend.Next> ask(Screen screen, View behind) {
        View menu = behind.with(KeyLine.PUZZLES)
                .saying(List.of(
                        new Message("Puzzles never need a guess.", Ink.STRONG),
                        new Message("e  Easy: read the warnings", Ink.PLAIN),
                        new Message("m  Medium: count pits and bats", Ink.PLAIN),
                        new Message("h  Hard: combine the clues", Ink.PLAIN),
                        new Message("t  Today's, the same for all", Ink.PLAIN)));
        while (true) {
            Key key = menu.ask(screen, Keys.FOREVER);
            Optional<Frontend.Next> choice = switch (key.code()) {
                case 'e', '1' -> Optional.of(Frontend.Next.EASY_PUZZLE);
                case 'm', '2' -> Optional.of(Frontend.Next.MEDIUM_PUZZLE);
                case 'h', '3' -> Optional.of(Frontend.Next.HARD_PUZZLE);
                case 't', '4' -> Optional.of(Frontend.Next.DAILY_PUZZLE);
                case 'q', Key.CLOSED -> Optional.of(Frontend.Next.QUIT);
                default -> Optional.empty();
            };
            if (choice.isPresent() || key.code() == Key.ESCAPE || key.code() == 'p') {
                return choice;
            }
        }
    }
}
