package wumpus.grid.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;

/**
 * One position of a lesson. It is solved by a step into a new room, or by a shot, that can be proved.
 *
 * @param lesson the number of its lesson, from 1
 * @param texts its lines in {@code lessons.txt}, by their names
 */
public record Exercise(int lesson, String title, Map<String, String> texts, Layout cave) {
    /** Returns the text with a name, such as "idea", as a list of one or none. */
    public List<String> text(String name) {
        return Stream.ofNullable(texts.get(name)).toList();
    }

    public boolean showsCandidates() {
        return texts.containsKey("candidates");
    }

    /** Returns the actions that lead to its position. In the file, n, e, s and w are moves, and capitals are shots. */
    public List<Action> opening() {
        List<Action> actions = new ArrayList<>();
        for (char letter : texts.getOrDefault("opening", "").toCharArray()) {
            Direction way = Direction.ALL.get("nesw".indexOf(Character.toLowerCase(letter)));
            actions.add(Character.isUpperCase(letter) ? Action.shoot(way) : Action.move(way));
        }
        return actions;
    }
}
