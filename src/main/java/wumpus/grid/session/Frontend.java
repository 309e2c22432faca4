package wumpus.grid.session;

import java.util.Optional;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Pilot;
import wumpus.grid.player.Action;

/** Shows games to a person, and asks for each decision: on the full screen, or in lines of text. */
public interface Frontend extends AutoCloseable {
    /** Tells whether it has a home screen. If not, it is never asked to show one. */
    default boolean hasHome() {
        return false;
    }

    /** Shows the home screen, and returns the player's choice. */
    default Next showHome(Home home) {
        return new Next.Quit();
    }

    /** Says that a cave is being dealt, as that is taking a while. */
    void showDealing();

    /** Introduces a game. The other methods are about this game, until the next one begins. */
    void begin(CurrentGame game, boolean onAutopilot);

    /** Shows the latest turn or, if a walk has just stopped, the whole of that walk. */
    void showTurn(Optional<AutoWalk> walk);

    /** Shows one step of an automatic walk. Returns false if the player stops the walk. */
    boolean showStep(AutoWalk walk);

    /** Says why a walk cannot take its first step. */
    void showRefused(AutoWalk walk);

    /** Shows why a lesson rejects an action. */
    void showUnproved(Action action);

    /** Shows the proof of the action that has solved an exercise. Returns nothing to go on with the lessons. */
    Optional<Next> showSolved();

    /** Waits for the player's decision. */
    Decision ask();

    /** Shows what a pilot chooses. That is the decision, unless the player interrupts. */
    Decision watch(Pilot pilot);

    /** Tells the player about a problem that does not stop the game. */
    void warn(String warning);

    /** Shows how the game ended, and asks what comes next. */
    Next showEnding(Optional<AutoWalk> walk);

    /** Restores the terminal, and prints the state of the last game. */
    @Override
    void close();
}
