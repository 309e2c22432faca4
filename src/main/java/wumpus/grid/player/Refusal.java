package wumpus.grid.player;

/** Why the rules refuse an action. A refused action takes no turn and changes nothing. */
public enum Refusal {
    WALL,
    NO_ARROWS
}
