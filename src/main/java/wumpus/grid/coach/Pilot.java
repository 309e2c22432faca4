package wumpus.grid.coach;

import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;

/** Plays while a person watches: the AI, or someone's program. */
public interface Pilot {
    /**
     * What a pilot chose, and what it has to say about it.
     *
     * @param action nothing if the pilot has failed or resigned. Its first remark then says which.
     * @param reason the AI's reason. A program makes remarks instead.
     */
    record Choice(Optional<Action> action, Optional<Hint> reason, List<String> remarks) {}

    Choice choose(Journal journal);

    /** Tells whether a choice may take so long that the turn should be shown first. */
    default boolean mayBeSlow() {
        return false;
    }

    /** Returns the arguments that make the same program play again, each after a space. The AI has none. */
    default String arguments() {
        return "";
    }

    /** Tells it how a game that it played has ended. */
    default void finish(Journal journal) {}

    /** Returns the AI, which follows the hints. */
    static Pilot ai() {
        Coach coach = new Coach();
        return journal -> {
            Hint hint = coach.hint(journal);
            return new Choice(Optional.of(hint.advice().action()), Optional.of(hint), List.of());
        };
    }
}
