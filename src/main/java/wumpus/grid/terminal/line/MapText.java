package wumpus.grid.terminal.line;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.map.Sign;
import wumpus.text.Text;

/** Puts the signs of a map into words. */
final class MapText {
    private MapText() {}

    /** Explains the signs that some rooms show, in one line. */
    static String legend(List<Position> shown, Function<Position, RoomView> rooms) {
        Set<Sign> signs = EnumSet.noneOf(Sign.class);
        shown.forEach(room -> signs.addAll(rooms.apply(room).signs()));
        return Sign.legend(signs) + "  . visited";
    }

    /** Describes each room next to the player in a line. With the map off, these lines take its place. */
    static List<String> around(GameView game, Function<Position, RoomView> rooms) {
        List<String> lines = new ArrayList<>();
        for (Direction way : Direction.ALL) {
            Position room = game.journal().room().step(way);
            String what = room.isInside(game.journal().size()) ? describe(room, rooms.apply(room), game) : "wall";
            lines.add(Text.capitalize(way.word()) + ": " + what + ".");
        }
        return lines;
    }

    /** Gives the warnings of each visited room, in the format that line mode promises to scripts. */
    static List<String> notes(GameView game) {
        Notes notes = Notes.cache().at(game.journal());
        List<String> lines = new ArrayList<>();
        for (Position room : Position.all(game.journal().size())) {
            if (game.hasVisited(room)) {
                List<String> warnings =
                        notes.warnings(room).stream().map(Sign::meaning).toList();
                lines.add(room + ": " + (warnings.isEmpty() ? "none" : String.join(", ", warnings)));
            }
        }
        return lines;
    }

    /** Describes a room, as in "visited, breeze" or "not visited, maybe a pit". */
    private static String describe(Position room, RoomView view, GameView game) {
        List<String> words = new ArrayList<>(
                List.of(!game.options().notes() ? "a room" : game.hasVisited(room) ? "visited" : "not visited"));
        view.signs().forEach(sign -> words.add(sign.meaning()));
        if (game.options().notes() && !game.hasVisited(room) && !game.journal().isOver()) {
            List<Percept> dangers = game.proved().candidates(game.journal()).in(room);
            dangers.forEach(danger -> words.add(Sign.of(Sign.Kind.MAYBE, danger).meaning()));
            words.addAll(dangers.isEmpty() ? List.of(Sign.SAFE.meaning()) : List.of());
        }
        return String.join(", ", words);
    }
}
