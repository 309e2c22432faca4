package wumpus.cli;

/** The flags that choose how a sitting looks and who plays. A record holds none of them. */
record Preferences(boolean debug, boolean plain, boolean auto) {}
