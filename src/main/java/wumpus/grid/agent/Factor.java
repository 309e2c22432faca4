package wumpus.grid.agent;

/**
 * What counts for or against a gamble, and by how much. A gamble's score is the sum of its factors times their weights.
 * The weights are the output of {@code GambleFitter}, in the test sources.
 */
enum Factor {
    /** A step: the chance that it kills her, also by a flight. */
    DEATH(-28.50),
    /** A step: the logarithm of the chance of living through it. */
    LOG_SURVIVAL(19.53),
    /** A step: the logarithm of the chance that it, or its flight, opens the way to what she needs. */
    LOG_PROGRESS(25.25),
    /** A step: the chance of bats. */
    BATS(10.71),
    /** A step: the chance of bats, if the Wumpus is dead. */
    BATS_AFTER_KILL(5.62),
    /** A step: the chance of bats, if she has the gold. */
    BATS_WITH_GOLD(0.97),
    /** A step: the chance of bats, times the share of the cave that she can walk safely. */
    BATS_WITH_SPACE(-6.67),
    /** A step: whether it is known to hold bats, and so teaches nothing. */
    KNOWN_BATS(-3.50),
    /** A step: the chance of a pit, times the share of the cave that she has yet to see. */
    EARLY_PIT(-1.84),
    /** A step: the chance that it is harmless and the Wumpus is next door. */
    NEARS_WUMPUS(13.45),
    /** A step: the chance of pits next door, which would block the way on. */
    PITS_BESIDE(4.02),
    /** A step: the chance of the gold. */
    GOLD(12.64),
    /** A step: the chance of the gold next door. */
    GOLD_BESIDE(12.97),
    /** A step: the chance of the Wumpus. */
    WUMPUS(-20.16),
    /** A step: the chance of a hit along the best line of fire from there. */
    VANTAGE(9.63),
    /** A step: the number of new, harmless rooms expected next to it. */
    NEW_ROOMS(8.25),
    /** A step: roughly, the chance that it leads on to new rooms with no warning. */
    CALM(1.52),
    /** A shot with three arrows in hand. */
    FIRST_ARROW(-11.55),
    /** A shot with two arrows in hand. */
    SECOND_ARROW(-28.47),
    /** A shot with the last arrow. */
    LAST_ARROW(-28.11),
    /** The chance that the first arrow hits. */
    FIRST_HITS(34.11),
    /** The chance that the second arrow hits. */
    SECOND_HITS(45.62),
    /** The chance that the last arrow hits. */
    LAST_HITS(8.66),
    /** The logarithm of the chance that the last arrow hits. */
    LOG_LAST_HITS(27.21),
    /** A shot: the logarithm of the best chance of progress that any step offers instead. */
    LOG_STEP_PROGRESS(15.70),
    /** A shot that can be afforded: the chance that the Wumpus is on the edge of the safe rooms, in her way. */
    WUMPUS_IN_THE_WAY(17.97),
    /** A shot that can be afforded: the least danger on that edge, were the Wumpus gone. */
    DANGER_WITHOUT_WUMPUS(-24.98),
    /** A shot that can be afforded: the chance that the Wumpus is next to her. */
    WUMPUS_BESIDE(18.08),
    /** A shot: the chance that it hits in the nearest room, which a kill would then prove harmless. */
    POINT_BLANK(4.49),
    /** A shot: the chance of pits and bats next to the room she fires from. */
    HEMMED_IN(0.25),
    /** A shot: whether she has the gold already. */
    SHOT_WITH_GOLD(19.56),
    /** A shot: the share of the cave that she can walk safely. */
    SHOT_WITH_SPACE(20.33);

    private final double weight;

    Factor(double weight) {
        this.weight = weight;
    }

    /** Returns the fitted weight. */
    double weight() {
        return weight;
    }
}
