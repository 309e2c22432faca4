package wumpus.chance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Dice that roll what a test says, and fail if the rules roll more often or out of range. */
public final class ScriptedDice implements Dice {
    private final Deque<Integer> rolls = new ArrayDeque<>();

    public ScriptedDice(int... rolls) {
        Arrays.stream(rolls).forEach(this.rolls::add);
    }

    @Override
    public int below(int bound) {
        assertThat(rolls).as("rolls left in the script").isNotEmpty();
        assertThat(rolls.peek()).isLessThan(bound);
        return rolls.remove();
    }
}
