package wumpus.grid.store;

import java.util.Optional;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Help;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;

/** Something that happened between turns, and that a record keeps. */
public sealed interface Annotation {
    /** Returns the number of turns before it. */
    int turn();

    /** The player changed the mark on a room, or rubbed it out. */
    record Marked(int turn, Position room, Optional<Mark> mark) implements Annotation {}

    /** The player took a kind of help in a puzzle, for the first time. */
    record Helped(int turn, Help help) implements Annotation {}

    /** The player has spent this long on a puzzle, in all the sittings so far. */
    record Timed(int turn, int seconds) implements Annotation {}

    /**
     * A program was stopped by the cap on actions. Refused actions are not recorded, so this says what it was doing.
     */
    record Capped(int turn, Habit habit) implements Annotation {}
}
