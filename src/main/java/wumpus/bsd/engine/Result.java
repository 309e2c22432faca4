package wumpus.bsd.engine;

/** How a game of {@code wump} ended. */
public enum Result {
    WON("won"),
    FELL("fell into a pit"),
    EATEN("was eaten"),
    SHOT_SELF("shot itself"),
    OUT_OF_ARROWS("ran out of arrows"),
    LEFT("left the game");

    private final String phrase;

    Result(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }
}
