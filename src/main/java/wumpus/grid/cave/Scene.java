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
    Position playerRoom();

    /** Lifts her out of her room and drops her in another, whose event then happens. */
    void carryPlayer(Position destination);

    /** Puts the gold in her hands. */
    void giveGold();

    /** Ends the game with her death. */
    void killPlayer(Ending ending);

    /** Tells her that the Wumpus is dead. */
    void reportKill();

    /** Notes, without her knowing, that the Wumpus has fled. */
    void noteFlight();
}
