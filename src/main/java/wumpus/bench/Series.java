package wumpus.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.link.Failure;
import wumpus.link.Program;

/** Numbered games that every contestant plays alike: the same caves, with the same luck. */
public interface Series {
    /** The name of the built-in agent that programs are set beside. */
    String BEST = "best";

    /**
     * A program's game.
     *
     * @param warning something odd that did not end the game
     * @param record a way to save the game for review, where the game has records
     */
    record Attempt(Outcome outcome, Optional<Failure> failure, Optional<String> warning, Optional<Saver> record) {
        /** Makes an attempt with nothing more to it. */
        public Attempt(Outcome outcome, Optional<Failure> failure) {
            this(outcome, failure, Optional.empty(), Optional.empty());
        }
    }

    /** Saves a game. */
    interface Saver {
        /** Writes it to a new file in a folder, and returns the command that reviews it. */
        String saveIn(Path folder) throws IOException;
    }

    /** Returns the heading for so many games. */
    String heading(int games);

    /** Returns what the games are played on. */
    Report.Subject subject();

    /** Returns the seed of a numbered game. */
    long seed(int game);

    /** Returns the built-in agents by name, in the order of their rows. */
    Map<String, Contestant> builtIn();

    /** Starts a program unless it is running. */
    void start(Program program) throws IOException;

    /** Lets a program play a numbered game. The transcript gets all that it would need to be sent to play it again. */
    Attempt play(int game, Program program, Consumer<String> transcript) throws IOException;

    /** Returns a command that shows a numbered game, as played by a program's command or else by {@code best}. */
    String replay(int game, Optional<String> command);

    /** Tells whether a numbered game can be won without a guess, where that is known. */
    default boolean isGuessFree(int game) {
        return false;
    }
}
