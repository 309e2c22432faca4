package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Optional;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;

/** What the player wants to do next. */
public sealed interface Next {
    /** Another try at this cave. */
    record SameCave() implements Next {}

    /** Another try at this cave, from just before the action that lost the game. */
    record Back() implements Next {}

    /** Another cave of the same kind. */
    record NewCave() implements Next {}

    record Classic(int size) implements Next {}

    record NewPuzzle(Level level) implements Next {}

    record Daily(Puzzle puzzle) implements Next {}

    /** The first of today's dailies that is not solved. The date is read when this is carried out. */
    record Today() implements Next {}

    /** Continue the game in a record or, with no record, the current game. */
    record Continue(Optional<Path> record) implements Next {}

    record Lessons(int first) implements Next {}

    /** The home screen. */
    record Menu() implements Next {}

    record Quit() implements Next {}
}
