package wumpus.grid.agent;

/**
 * What counts for or against a gamble, and by how much. A gamble's score is the sum of its factors times their weights.
 * The weights are the output of {@code GambleFitter}, in the test sources.
 */
enum Factor {
    /** A step: the chance that it kills her, also by a flight. */
    DEATH(-32.63),
    /** A step: the logarithm of the chance of living through it. */
    LOG_SURVIVAL(22.65),
    /** A step: the logarithm of the chance that it, or its flight, opens the way to what she needs. */
    LOG_PROGRESS(27.21),
    /** A step: the chance of bats. */
    BATS(9.06),
    /** A step: the chance of bats, if the Wumpus is dead. */
    BATS_AFTER_KILL(6.88),
    /** A step: the chance of bats, if she has the gold. */
    BATS_WITH_GOLD(2.06),
    /** A step: the chance of bats, times the share of the cave that she can walk safely. */
    BATS_WITH_SPACE(-11.34),
    /** A step: whether it is known to hold bats, and so teaches nothing. */
    KNOWN_BATS(-3.06),
    /** A step: the chance of a pit, times the share of the cave that she has yet to see. */
    EARLY_PIT(-4.54),
    /** A step: the chance that it is harmless and the Wumpus is next door. */
    NEARS_WUMPUS(7.63),
    /** A step: the chance of pits next door, which would block the way on. */
    PITS_BESIDE(3.30),
    /** A step: the chance of the gold. */
    GOLD(10.87),
    /** A step: the chance of the gold next door. */
    GOLD_BESIDE(11.82),
    /** A step: the chance of the Wumpus. */
    WUMPUS(-25.49),
    /** A step: the chance of the Wumpus, times that of the gold next door. */
    WUMPUS_BY_GOLD(-16.01),
    /** A step: the chance of a hit along the best line of fire from there. */
    VANTAGE(12.26),
    /** A step: the number of new, harmless rooms expected next to it. */
    NEW_ROOMS(8.98),
    /** A step: roughly, the chance that it leads on to new rooms with no warning. */
    CALM(-2.95),
    /** A shot with three arrows in hand. */
    FIRST_ARROW(-16.48),
    /** A shot with two arrows in hand. */
    SECOND_ARROW(-35.94),
    /** A shot with the last arrow. */
    LAST_ARROW(-33.47),
    /** The chance that the first arrow hits. */
    FIRST_HITS(37.84),
    /** The chance that the second arrow hits. */
    SECOND_HITS(48.08),
    /** The chance that the last arrow hits. */
    LAST_HITS(2.13),
    /** The logarithm of the chance that the last arrow hits. */
    LOG_LAST_HITS(32.07),
    /** A shot: the logarithm of the best chance of progress that any step offers instead. */
    LOG_STEP_PROGRESS(16.10),
    /** A shot that can be afforded: the chance that the Wumpus is on the edge of the safe rooms, in her way. */
    WUMPUS_IN_THE_WAY(10.49),
    /** That chance, if she has the gold already. */
    IN_THE_WAY_WITH_GOLD(6.32),
    /** That chance, times the share of the cave that she can walk safely. */
    IN_THE_WAY_WITH_SPACE(-26.79),
    /** That chance, if a miss would leave her one arrow. */
    IN_THE_WAY_OF_SECOND(18.48),
    /** A shot that can be afforded: the least danger on that edge, were the Wumpus gone. */
    DANGER_WITHOUT_WUMPUS(-25.93),
    /** A shot that can be afforded: the chance that the Wumpus is next to her. */
    WUMPUS_BESIDE(10.46),
    /** A shot: the chance that it hits in the nearest room, which a kill would then prove harmless. */
    POINT_BLANK(11.30),
    /** That chance, for the first arrow. */
    FIRST_POINT_BLANK(5.02),
    /** A shot: the chance of pits and bats next to the room she fires from. */
    HEMMED_IN(-0.37),
    /** A shot: whether she has the gold already. */
    SHOT_WITH_GOLD(23.00),
    /** A shot: the share of the cave that she can walk safely. */
    SHOT_WITH_SPACE(21.89);

    private final double weight;

    Factor(double weight) {
        this.weight = weight;
    }

    /** Returns the fitted weight. */
    double weight() {
        return weight;
    }
}
