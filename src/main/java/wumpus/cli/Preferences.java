package wumpus.cli;

/** The flags that hold for every game of a sitting. */
record Preferences(boolean debug, boolean plain, boolean notes, boolean fair, boolean auto) {}
