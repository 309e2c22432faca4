package wumpus.grid.player;

/** Why an action is not a turn. A refused action costs nothing and changes nothing. */
public enum Refusal {
    WALL,
    NO_ARROWS
}
