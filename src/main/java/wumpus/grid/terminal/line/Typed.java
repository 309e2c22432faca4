package wumpus.grid.terminal.line;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.text.Text;

/** A typed line, as words: case, spacing and invisible characters make no difference. */
record Typed(List<String> words) {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    /** Splits a line into lower-case words. */
    static Typed of(String line) {
        String plain = Text.printable(line).toLowerCase(Locale.ROOT);
        return new Typed(
                SPACES.splitAsStream(plain).filter(word -> !word.isEmpty()).toList());
    }

    /** Tells whether the line is exactly one of the given phrases. */
    boolean is(String... phrases) {
        return List.of(phrases).contains(String.join(" ", words));
    }

    /** Returns the action that the line names, if it names one. */
    Optional<Action> action() {
        if (words.size() == 1) {
            return direction(words.get(0)).map(Action::move);
        }
        if (words.size() != 2) {
            return Optional.empty();
        }
        return switch (words.get(0)) {
            case "move" -> direction(words.get(1)).map(Action::move);
            case "shoot", "fire" -> direction(words.get(1)).map(Action::shoot);
            default -> Optional.empty();
        };
    }

    private static Optional<Direction> direction(String word) {
        return Direction.ALL.stream()
                .filter(point ->
                        word.equals(point.word()) || word.equals(point.word().substring(0, 1)))
                .findFirst();
    }
}
