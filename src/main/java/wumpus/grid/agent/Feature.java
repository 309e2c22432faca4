package wumpus.grid.agent;

/**
 * The numbers that describe a gamble. A small neural network turns them into a score. Its weights are in weights.txt,
 * which the tool {@code GambleFitter} writes. A shot is <em>spare</em> if it is not the last arrow.
 */
enum Feature {
    /** A step: always 1. */
    STEP,
    /** A step: the chance that it kills the player, including by a flight with bats. */
    DEATH,
    /** A step: the logarithm of the chance of living through it. */
    LOG_SURVIVAL,
    /** A step: the logarithm of the chance that it, or its flight, opens the way to what the player needs. */
    LOG_PROGRESS,
    /** A step: the chance of bats. */
    BATS,
    /** A step: the chance of bats, if the Wumpus is dead. */
    BATS_AFTER_KILL,
    /** A step: the chance of bats, if the player has the gold. */
    BATS_WITH_GOLD,
    /** A step: the chance of bats, times the share of the cave that the player can walk safely. */
    BATS_WITH_SPACE,
    /** A step: 1 if the room is known to hold bats, so that entering it teaches nothing. */
    KNOWN_BATS,
    /** A step: the chance of a pit, times the share of the cave that the player cannot walk safely. */
    EARLY_PIT,
    /** A step: the chance that it is harmless and the Wumpus is in a neighbouring room. */
    NEARS_WUMPUS,
    /** A step: the chance of pits in the neighbouring rooms, which would block the way. */
    PITS_BESIDE,
    /** A step: the chance of the gold. */
    GOLD,
    /** A step: the chance that the gold is in a neighbouring room. */
    GOLD_BESIDE,
    /** A step: the chance of the Wumpus. */
    WUMPUS,

    /** A step: the chance that the best shot from that room would hit. */
    HIT_FROM_THERE,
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
    /** A spare shot: the chance that the Wumpus is next to the safe region, where it blocks the player's way. */
    WUMPUS_IN_THE_WAY,

    /** A spare shot: the lowest chance of a pit or bats among the rooms next to the safe region. */
    DANGER_WITHOUT_WUMPUS,
    /** A spare shot: the chance that the Wumpus is next to the player. */
    WUMPUS_BESIDE,
    /** A shot: the chance that it hits in the nearest room, which a kill would then prove harmless. */
    HITS_NEXT_ROOM,

    /** A shot: the chance of pits and bats next to the room the player fires from. */
    HAZARDS_BESIDE,
    /** A shot: 1 if the player already has the gold. */
    SHOT_WITH_GOLD,
    /** A shot: the share of the cave that the player can walk safely. */
    SHOT_WITH_SPACE
}
