package wumpus.bsd.hunter.policy;

/** The features of a good or a bad position, which the {@link ValueFunction} weighs. */
enum Feature {
    /** Always 1. */
    BASE,
    /** One arrow left. */
    ONE_ARROW,
    /** Two arrows left. */
    TWO_ARROWS,
    /** Three arrows left. */
    THREE_ARROWS,
    /** Four arrows left. */
    FOUR_ARROWS,
    /** The salvo: the chance of a kill by firing every arrow at the likeliest rooms. */
    SALVO,
    /** The logarithm of the chance that the salvo fails. */
    LOG_SALVO_FAILS,
    /** The logarithm of the chance that the salvo fails without its last arrow. */
    LOG_SHORT_SALVO_FAILS,
    /** The chance that the best single shot hits. */
    BEST_SHOT,
    /** The chance that the second best shot hits. */
    SECOND_SHOT,
    /** The entropy of the Wumpus's room. */
    DOUBT,
    /** That entropy, over the arrows left. */
    DOUBT_PER_ARROW,
    /** The chance that the Wumpus is within an arrow's reach. */
    IN_REACH,
    /** The chance that the Wumpus is in, or next to, the rooms free of hazards. */
    CLOSE,
    /** Whether it stinks here. */
    STENCH,
    /** The logarithm of the number of rooms free of hazards within a walk. */
    LOG_GROUND,
    /** The same, times the chance that the salvo fails. */
    NEEDED_GROUND,
    /** The risk of the least risky step to a new room, times the chance that the salvo fails. */
    NEEDED_RISK,
    /** The most that one step would tell of the Wumpus, less its risk. */
    BEST_PROBE,
    /** The most that sniffing again in a known room would tell of the Wumpus. */
    BEST_SNIFF,
    /** The least chance of dying by a pit or bats, among the steps to a new room. */
    LEAST_HAZARD,
    /** The logarithm of the number of new rooms on offer that are free of pits and bats. */
    LOG_OPEN_DOORS,
    /** The chance that the Wumpus has a known tunnel into this room, which makes luring dangerous. */
    AT_THE_DOOR,
    /** Whether a step is left that has no risk. */
    FREE_STEP,
    /** Whether the hunter has just entered a room never seen. */
    NEW_ROOM,
    /** The chance that the new room has no warnings, times its unseen exits. */
    OPENING,
    /** For a new room, the logarithm of the rooms left behind, which an unseen tunnel may yet lead back to. */
    LEFT_BEHIND,
    /** Whether bats have just carried the hunter off. */
    FLOWN,
    /** Whether the Wumpus has just moved. */
    STIRRED,
    /** The logarithm of the size of the cave, against the usual 20 rooms. */
    LOG_ROOMS,
    /** The chance that a flight is fatal, which grows with the hazards of the cave. */
    HAZARDS
}
