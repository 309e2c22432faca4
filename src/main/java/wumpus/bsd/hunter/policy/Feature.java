package wumpus.bsd.hunter.policy;

/** What makes a position good or bad: the inputs of the {@link ValueFunction}. Each is scaled to about 0 to 1. */
enum Feature {
    /** Always 1. */
    BASE,
    /** Whether one arrow is left. The next three are for two, three and four arrows. */
    ONE_ARROW,
    TWO_ARROWS,
    THREE_ARROWS,
    FOUR_ARROWS,
    /** The chance of a kill by a "salvo": firing all the arrows, one at each of the likeliest rooms. */
    SALVO,
    /** The logarithm of the chance that the salvo fails. */
    LOG_SALVO_FAILS,
    /** The logarithm of the chance that the salvo fails without its last arrow. */
    LOG_SHORT_SALVO_FAILS,
    /** The chance that the best shot hits. The next four are for the next best shots. */
    BEST_SHOT,
    SECOND_SHOT,
    THIRD_SHOT,
    FOURTH_SHOT,
    FIFTH_SHOT,
    /** How uncertain the Wumpus's room is. */
    ENTROPY,
    /** The entropy divided by the number of arrows left. */
    ENTROPY_PER_ARROW,
    /** The chance that the Wumpus is within an arrow's reach. */
    IN_REACH,
    /** The chance that the Wumpus is in, or next to, the safe region. */
    CLOSE,
    /** The chance that the Wumpus is one known tunnel away. The next two are for two and three tunnels. */
    ONE_AWAY,
    TWO_AWAY,
    THREE_AWAY,
    /** Whether the Wumpus can be smelled here. */
    STENCH,
    /** The logarithm of the number of rooms in the safe region. */
    LOG_REGION,
    /** {@link #LOG_REGION} times the chance that the salvo fails. */
    NEEDED_REGION,
    /** The risk of the least risky step to a new room, times the chance that the salvo fails. */
    NEEDED_RISK,
    /** The most information about the Wumpus that a step to a new room would give, minus its risk. */
    BEST_PROBE,
    /** The most information about the Wumpus that going back to a known room would give. */
    BEST_SNIFF,
    /** The least chance of dying by a pit or bats, among the steps to a new room. */
    LEAST_HAZARD,
    /** The logarithm of the number of new rooms next to the safe region that are free of pits and bats. */
    LOG_CLEAR_NEW_ROOMS,
    /** The safest new room's odds, and the information it would give. SECOND and THIRD are the next safest rooms. */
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
    /** The same chance for the room of the safe region where it is lowest. */
    LURE_RISK,
    /** Like {@link #LURE_RISK}, for the Wumpus's second move. */
    SECOND_LURE_RISK,
    /** The chance that one move would leave it within an arrow's reach. */
    LURED_IN_REACH,
    /** Whether a step is left that has no risk. */
    FREE_STEP,
    /** Whether the hunter has just entered a room never seen. */
    NEW_ROOM,
    /** The chance that the new room has no warnings, times the number of its exits to unseen rooms. */
    OPENING,
    /** The chance that no known exit of this room has a pit. NO_RUSTLE is the same for bats. */
    NO_DRAFT,
    NO_RUSTLE,
    /** For a new room, the logarithm of the number of safe rooms to which no way back is known. */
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
    /** The logarithm of the number of rooms divided by the usual 20. */
    LOG_ROOMS,
    /** The logarithm of the number of tunnels from a room divided by the usual 3. */
    LOG_TUNNELS,
    /** The chance of dying when carried by bats, which grows with the number of hazards. */
    HAZARDS,
    /** Whether one of the first three misses may move the Wumpus. */
    RESTLESS,
    /** Whether the cave lacks a single ring through all its rooms. */
    NO_WHOLE_RING
}
