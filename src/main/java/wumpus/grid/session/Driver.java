package wumpus.grid.session;

import wumpus.grid.player.Pilot;

/** Who chooses the actions when a session starts. */
public sealed interface Driver {
    /** The person at the keyboard. */
    record Person() implements Driver {}

    /** The AI, with its reasons. */
    record Ai() implements Driver {}

    /** A player from outside. */
    record Outside(Pilot pilot) implements Driver {}

    /** Returns the AI with {@code auto}, and otherwise the person. */
    static Driver of(boolean auto) {
        return auto ? new Ai() : new Person();
    }
}
