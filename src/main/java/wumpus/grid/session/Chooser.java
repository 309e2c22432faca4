package wumpus.grid.session;

/** Who chose an action. A record does not keep this. */
public enum Chooser {
    PERSON,
    /** The walk that explores. */
    EXPLORE,
    /** A walk to a room that the person chose. */
    WALK,
    PILOT
}
