package wumpus.grid.terminal;

import wumpus.grid.player.Position;

/**
 * What a front end needs to show one game, besides its journal.
 *
 * @param title names the cave, such as "6x6   seed 4821"
 * @param debug whether to show the cave during play
 * @param notes whether visited rooms keep their percepts
 * @param fair whether the cave was dealt guess-free
 */
public record Setting(String title, Xray xray, boolean debug, boolean notes, boolean fair) {
    /** A look at the true cave, for {@code --debug} and for endings. It is drawn, and never used to decide. */
    public interface Xray {
        /** Returns the letter of what is in a room, or a space. */
        char symbolAt(Position room);

        /** Tells whether the latest turn made the Wumpus flee. */
        boolean wumpusFled();
    }
}
