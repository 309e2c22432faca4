package wumpus.bsd.hunter.policy;

/** What makes a position good or bad, for the {@link ValueFunction} to weigh. Each is scaled to about 0 to 1. */
enum Feature {
    /** Always 1. */
    BASE,
    /** One arrow left; likewise the next three. */
    ONE_ARROW,
    TWO_ARROWS,
    THREE_ARROWS,
    FOUR_ARROWS,
    /** The salvo: the chance of a kill by firing every arrow at the likeliest rooms. */
    SALVO,
    /** The logarithm of the chance that the salvo fails. */
    LOG_SALVO_FAILS,
    /** The logarithm of the chance that the salvo fails without its last arrow. */
    LOG_SHORT_SALVO_FAILS,
    /** The chance that the best single shot hits; likewise the next four. */
    BEST_SHOT,
    SECOND_SHOT,
    THIRD_SHOT,
    FOURTH_SHOT,
    FIFTH_SHOT,
    /** The entropy of the Wumpus's room. */
    ENTROPY,
    /** That entropy, over the arrows left. */
    ENTROPY_PER_ARROW,
    /** The chance that the Wumpus is within an arrow's reach. */
    IN_REACH,
    /** The chance that the Wumpus is in, or next to, the safe region. */
    CLOSE,
    /** The chance that the Wumpus is one known tunnel away; likewise the next two. */
    ONE_AWAY,
    TWO_AWAY,
    THREE_AWAY,
    /** Whether it stinks here. */
    STENCH,
    /** The logarithm of the number of rooms in the safe region. */
    LOG_REGION,
    /** The same, times the chance that the salvo fails. */
    NEEDED_REGION,
    /** The risk of the least risky step to a new room, times the chance that the salvo fails. */
    NEEDED_RISK,
    /** The most that one step would tell of the Wumpus, less its risk. */
    BEST_PROBE,
    /** The most that sniffing again in a known room would tell of the Wumpus. */
    BEST_SNIFF,
    /** The least chance of dying by a pit or bats, among the steps to a new room. */
    LEAST_HAZARD,
    /** The logarithm of the number of new rooms on offer that are free of pits and bats. */
    LOG_CLEAR_NEW_ROOMS,
    /** The odds of the safest new room on offer, and what it would tell; likewise for the next two rooms. */
    FIRST_PIT,
    FIRST_BATS,
    FIRST_WUMPUS,
    FIRST_INFORMATION,
    SECOND_PIT,
    SECOND_BATS,
    SECOND_WUMPUS,
    SECOND_INFORMATION,
    THIRD_PIT,
    THIRD_BATS,
    THIRD_WUMPUS,
    THIRD_INFORMATION,
    /** The chance that the Wumpus would come here if it moved. */
    LURE_RISK_HERE,
    /** That chance in the safest room of the region. */
    LURE_RISK,
    /** The same for its move after that. */
    SECOND_LURE_RISK,
    /** The chance that one move would leave it within an arrow's reach. */
    LURED_IN_REACH,
    /** Whether a step is left that has no risk. */
    FREE_STEP,
    /** Whether the hunter has just entered a room never seen. */
    NEW_ROOM,
    /** The chance that the new room has no warnings, times its unseen exits. */
    OPENING,
    /** The chance that no known exit of this room has a pit; likewise bats. */
    NO_DRAFT,
    NO_RUSTLE,
    /** For a new room, the logarithm of the rooms left behind, which an unseen tunnel may yet lead back to. */
    LEFT_BEHIND,
    /** The chance of dying by a pit or bats on coming back to this room. */
    HAZARD_HERE,
    /** Whether bats have just carried the hunter off. */
    CARRIED_BY_BATS,
    /** Whether the Wumpus has just moved. */
    WUMPUS_MOVED,
    /** The share of the cave that has been seen. */
    VISITED,
    /** The share of the cave that is known to be free of pits and bats. */
    CLEARED,
    /** The share of the cave that an arrow can reach. */
    REACHABLE,
    /** The logarithm of the size of the cave, against the usual 20 rooms. */
    LOG_ROOMS,
    /** The logarithm of a room's tunnels, against the usual three. */
    LOG_TUNNELS,
    /** The chance that a flight is fatal, which grows with the hazards of the cave. */
    HAZARDS,
    /** Whether an early miss may move the Wumpus. */
    RESTLESS,
    /** Whether no one ring runs through the cave. */
    NO_WHOLE_RING
}
