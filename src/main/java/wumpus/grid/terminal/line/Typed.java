package wumpus.grid.terminal.line;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Help;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.text.Text;

/** A typed line, as words: case, spacing and invisible characters make no difference. */
record Typed(List<String> words) {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private static final Pattern DESTINATION =
            Pattern.compile("go (?:to )?(?:row )?(\\d{1,9})(?: ?, ?| )(?:column )?(\\d{1,9})");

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

    /** Returns the room that a line such as "go 2 3" or "go c2" names. Commas, "row" and "column" may be added. */
    Optional<Position> destination(int size) {
        Matcher numbers = DESTINATION.matcher(String.join(" ", words));
        if (numbers.matches()) {
            return Optional.of(new Position(
                            Integer.parseInt(numbers.group(1)) - 1, Integer.parseInt(numbers.group(2)) - 1))
                    .filter(room -> room.isInside(size));
        } else if (!startsWith("go")) {
            return Optional.empty();
        }
        return Position.all(size).stream()
                .filter(room -> is("go " + RoomNames.SHORT.of(room), "go to " + RoomNames.SHORT.of(room)))
                .findFirst();
    }

    /** Returns the kind of help that the line asks for, if it asks for any. */
    Optional<Help> help() {
        if (is("hint", "h", "why")) {
            return Optional.of(Help.HINT);
        }
        return is("odds", "o") ? Optional.of(Help.ODDS) : Optional.empty();
    }

    boolean startsWith(String word) {
        return !words.isEmpty() && words.get(0).equals(word);
    }

    private static Optional<Direction> direction(String word) {
        return Direction.ALL.stream()
                .filter(point ->
                        word.equals(point.word()) || word.equals(point.word().substring(0, 1)))
                .findFirst();
    }
}
