package wumpus.grid.cave;

import wumpus.chance.Dice;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Position;

/** What an event can see and do during a turn. */
public interface Scene {
    /** Returns the cave. */
    Cave cave();

    /** Returns the game's dice. */
    Dice dice();

    /** Returns the room that the player is in. */
    Position playerRoom();

    /** Moves the player to another room. If that room has an event, the player meets it. */
    void carryPlayer(Position destination);

    /** Puts the gold in the player's hand. */
    void giveGold();

    /** Ends the game with the player's death. */
    void killPlayer(Ending ending);

    /** Tells the player that the Wumpus is dead. */
    void reportKill();

    /** Records that the Wumpus has fled. The player is not told. */
    void noteFlight();
}
