package wumpus.grid.cave;

import wumpus.chance.Dice;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Position;

/** What an event can see and do when its moment comes. */
public interface Scene {
    /** Returns the cave. */
    Cave cave();

    /** Returns the game's dice. */
    Dice dice();

    /** Returns the room that she is in. */
    Position herRoom();

    /** Lifts her out of her room and drops her in another, whose event then happens. */
    void carryHer(Position destination);

    /** Puts the gold in her hands. */
    void giveGold();

    /** Ends the game with her death. */
    void killHer(Ending ending);

    /** Moves an event to an empty room, without her knowing. */
    void move(Event event, Position destination);

    /** Takes an event out of the cave for good. */
    void remove(Event event);
}
