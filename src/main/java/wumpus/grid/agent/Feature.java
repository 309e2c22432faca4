package wumpus.grid.agent;

/**
 * What counts for or against a gamble. A small network makes a score of these, with weights that are the output of
 * {@code GambleFitter}, in the tools.
 */
enum Feature {
    /** A step: always 1. */
    STEP,
    /** A step: the chance that it kills her, also by a flight. */
    DEATH,
    /** A step: the logarithm of the chance of living through it. */
    LOG_SURVIVAL,
    /** A step: the logarithm of the chance that it, or its flight, opens the way to what she needs. */
    LOG_PROGRESS,
    /** A step: the chance of bats. */
    BATS,
    /** A step: the chance of bats, if the Wumpus is dead. */
    BATS_AFTER_KILL,
    /** A step: the chance of bats, if she has the gold. */
    BATS_WITH_GOLD,
    /** A step: the chance of bats, times the share of the cave that she can walk safely. */
    BATS_WITH_SPACE,
    /** A step: whether it is known to hold bats, and so teaches nothing. */
    KNOWN_BATS,
    /** A step: the chance of a pit, times the share of the cave that she has yet to see. */
    EARLY_PIT,
    /** A step: the chance that it is harmless and the Wumpus is next door. */
    NEARS_WUMPUS,
    /** A step: the chance of pits next door, which would block the way on. */
    PITS_BESIDE,
    /** A step: the chance of the gold. */
    GOLD,
    /** A step: the chance of the gold next door. */
    GOLD_BESIDE,
    /** A step: the chance of the Wumpus. */
    WUMPUS,

    /** A step: the chance of a hit along the best line of fire from there. */
    VANTAGE,
    /** A step: the number of new, harmless rooms expected next to it. */
    NEW_ROOMS,
    /** A step: roughly, the chance that it leads on to new rooms with no warning. */
    CALM,
    /** A shot with three arrows in hand. */
    FIRST_ARROW,
    /** A shot with two arrows in hand. */
    SECOND_ARROW,
    /** A shot with the last arrow. */
    LAST_ARROW,
    /** The chance that the first arrow hits. */
    FIRST_HITS,
    /** The chance that the second arrow hits. */
    SECOND_HITS,
    /** The chance that the last arrow hits. */
    LAST_HITS,
    /** The logarithm of the chance that the last arrow hits. */
    LOG_LAST_HITS,
    /** A shot: the logarithm of the best chance of progress that any step offers instead. */
    LOG_STEP_PROGRESS,
    /** A shot that can be afforded: the chance that the Wumpus is on the edge of the safe rooms, in her way. */
    WUMPUS_IN_THE_WAY,

    /** A shot that can be afforded: the least danger on that edge, were the Wumpus gone. */
    DANGER_WITHOUT_WUMPUS,
    /** A shot that can be afforded: the chance that the Wumpus is next to her. */
    WUMPUS_BESIDE,
    /** A shot: the chance that it hits in the nearest room, which a kill would then prove harmless. */
    POINT_BLANK,

    /** A shot: the chance of pits and bats next to the room she fires from. */
    HEMMED_IN,
    /** A shot: whether she has the gold already. */
    SHOT_WITH_GOLD,
    /** A shot: the share of the cave that she can walk safely. */
    SHOT_WITH_SPACE
}
