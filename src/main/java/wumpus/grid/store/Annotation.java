package wumpus.grid.store;

import java.util.Optional;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Help;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;

/** Something that happened between turns and is saved in the record. */
public sealed interface Annotation {
    /** Returns the number of turns before it. */
    int turn();

    /** The player changed or removed the mark on a room. */
    record Marked(int turn, Position room, Optional<Mark> mark) implements Annotation {}

    /** The player took a kind of help in a puzzle, for the first time. */
    record Helped(int turn, Help help) implements Annotation {}

    /** The total time that the player has spent on a puzzle, including earlier runs of the program. */
    record Timed(int turn, int seconds) implements Annotation {}

    /** The limit on actions stopped a program. Refused actions are not recorded, so this says what it was doing. */
    record Capped(int turn, Habit habit) implements Annotation {}
}
