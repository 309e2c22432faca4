package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.Chances;
import wumpus.text.Text;

/** Draws the exact odds over a view: labels on the map, and the player's neighbours in full beside it. */
final class OddsOverlay {
    private OddsOverlay() {}

    /** Returns the view with the odds of a belief, which must be that of the view's journal. */
    static View on(View view, Belief belief) {
        MapView map = view.map();
        Position here = view.journal().now().room();
        List<Message> words = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            Position next = here.step(direction);
            if (next.isInside(map.size()) && !belief.at(next).isSafe()) {
                words.add(new Message(
                        Text.capitalize(direction.word()) + ": " + Chances.dangers(belief.at(next)), Ink.PLAIN));
            }
        }

        words.add(new Message(Chances.LEGEND, Ink.FAINT));
        return view.with(map.changing((room, shown) -> shown.withOdds(room, belief)))
                .adding(words);
    }
}
