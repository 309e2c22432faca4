package wumpus.tooling.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;
import wumpus.text.Text;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/** Numbered games that are the same for every agent: the same caves, with the same random events. */
public interface Series {
    /** The name of the built-in agent that programs are compared with. */
    String BEST = "best";

    /**
     * The result of one game that an outside program played.
     *
     * @param warning a mistake by the program that did not end the game
     * @param record saves the game in a folder, if this kind of game can be saved
     */
    record Played(
            Outcome outcome,
            Optional<Failure> failure,
            Optional<String> warning,
            Optional<IOFunction<Path, String>> record) {
        /** Saves the game if it can be saved, and returns the command that reviews it. */
        public Optional<String> saveIn(Path folder, Consumer<String> errors) {
            try {
                return record.isPresent() ? Optional.of(record.get().apply(folder)) : Optional.empty();
            } catch (IOException e) {
                errors.accept("cannot save to " + folder + ": " + Text.cause(e));
                return Optional.empty();
            }
        }
    }

    /** Receives the messages that the game and a program send to each other. */
    interface Listener {
        /** Receives all the input that the program needs to play the game again. */
        default void sent(String text) {}

        default void received(String line) {}
    }

    /** Returns the same kind of games, from another first seed. */
    Series from(long firstSeed);

    String heading(int games);

    Report.Subject subject();

    default long seed(int game) {
        return subject().firstSeed() + game;
    }

    /** Returns the name of the built-in agent that a student's program should beat. */
    String simpleAgent();

    /** Returns the built-in agents by name, in the order of their rows. */
    Map<String, NumberedGames> builtIn();

    /** Starts a program unless it is already running. */
    default void start(Program program) throws IOException {
        program.start();
    }

    Played play(int game, Program program, Listener transcript) throws IOException;

    /** Returns a command line that replays a game with a program, or else with {@code best}. */
    String replay(int game, Optional<Launch> program);

    /** Tells whether a game is known to be winnable without a guess. */
    default boolean isGuessFree(int game) {
        return false;
    }
}
