package wumpus.grid.cave;

import wumpus.grid.player.Percept;

/** Something that a room can hold, such as a pit. The rest of the game uses events only through these methods. */
public abstract class Event {
    Event() {}

    /** Returns what the player senses from a neighbouring room. */
    public abstract Percept percept();

    /** Returns the letter for this event on a revealed map. */
    public abstract char symbol();

    /** Acts on the player, who has just entered this event's room. */
    public abstract void encounter(Scene scene);

    /** Reacts to an arrow that enters its room, and tells whether it stops there. By default the arrow flies on. */
    public boolean meetArrow(Scene scene) {
        return false;
    }

    /** Reacts to a miss anywhere in the cave. By default it does nothing. */
    public void hearMiss(Scene scene) {}
}
