package wumpus.grid.session;

/** Who chose an action. This is not saved in the record. */
public enum Chooser {
    PERSON,
    /** The walk that explores. */
    EXPLORE,
    /** A walk to a room that the person chose. */
    WALK,
    PILOT
}
