package wumpus.bsd.engine;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wumpus.chance.Dice;
import wumpus.text.Lines;

/** The talk of {@code wump}, without any input or output: a line goes in, and the text up to the next prompt comes out. */
public final class Dialogue {
    private static final Pattern NUMBER = Pattern.compile("\\s*([-+]?\\d{1,9})");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private enum Asking {
        INSTRUCTIONS,
        COMMAND,
        ROOM,
        AGAIN,
        SAME_CAVE,
        NOTHING
    }

    private final Settings settings;
    private final Dice dice;
    private Tunnels tunnels;
    private WumpGame game;
    private Asking asking = Asking.INSTRUCTIONS;
    private boolean revealed;

    /** Digs a cave from settings that {@code wump} would accept. */
    public Dialogue(Settings settings, Dice dice) {
        this.settings = settings;
        this.dice = dice;
        tunnels = new Tunnels(settings, dice);
        game = new WumpGame(settings, tunnels, dice);
    }

    /** Talks with whoever is on two streams, until they leave or stop reading. */
    public void converse(Reader input, PrintWriter out) throws IOException {
        Lines in = new Lines(input);
        out.print(opening());
        // checkError also flushes the prompt.
        while (!out.checkError() && !isOver()) {
            try {
                Optional<String> line = in.next();
                out.print(line.isPresent() ? answer(line.get()) : ask(Asking.NOTHING, System.lineSeparator()));
            } catch (Lines.TooLongException e) {
                // The game asks again after any line that it cannot read.
                out.print(answer("?"));
            }
        }
    }

    /** Returns the first prompt. */
    public String opening() {
        return Script.ASK_INSTRUCTIONS;
    }

    /** Tells whether the player has left. */
    boolean isOver() {
        return asking == Asking.NOTHING;
    }

    /** Tells whether the player is still there, and the current game has not ended. */
    public boolean isPlaying() {
        return !isOver() && result().isEmpty();
    }

    /** Has the cave shown before each room from now on. */
    public void reveal() {
        revealed = true;
    }

    /** Returns how the current game ended, if it has. */
    Optional<Result> result() {
        return game.result();
    }

    /** Answers a line. */
    public String answer(String line) {
        char first = line.isEmpty() ? '\n' : Character.toLowerCase(line.charAt(0));
        return switch (asking) {
            case COMMAND -> command(first, line.isEmpty() ? "" : line.substring(1));
            case ROOM -> move(line);
            case INSTRUCTIONS ->
                yesOrNo(first, Script.ASK_INSTRUCTIONS, yes -> (yes ? Script.INSTRUCTIONS : "") + begin());
            case AGAIN ->
                yesOrNo(
                        first,
                        Script.ASK_AGAIN,
                        yes -> yes ? ask(Asking.SAME_CAVE, Script.ASK_SAME_CAVE) : ask(Asking.NOTHING, ""));
            case SAME_CAVE -> yesOrNo(first, Script.ASK_SAME_CAVE, this::replay);
            case NOTHING -> "";
        };
    }

    private String command(char letter, String rest) {
        return switch (letter) {
            case 'm' -> move(rest);
            case 's' -> shoot(rest);
            case 'q', 'x' -> ask(Asking.NOTHING, "");
            case '\n' -> next();
            default -> Script.UNKNOWN_COMMAND + next();
        };
    }

    private String move(String text) {
        int room = number(text);
        // wump takes one past the last room for a wall, and programs use that to bump.
        if (room < 1 || room > settings.rooms() + 1) {
            String complaint = room < 0 ? Script.ROOM_TOO_LOW : Script.ROOM_TOO_HIGH;
            return (room == 0 ? "" : complaint) + ask(Asking.ROOM, Script.ASK_ROOM);
        }
        return Script.story(game.move(room), game.result()) + next();
    }

    private String shoot(String text) {
        if (text.isBlank()) {
            return Script.NO_PATH + next();
        }
        List<Integer> path =
                SPACES.splitAsStream(text.strip()).map(Dialogue::number).toList();
        return Script.story(game.shoot(path), game.result()) + next();
    }

    /** Starts another game. As in wump, the same cave keeps its tunnels and everything in it is scattered anew. */
    private String replay(boolean sameCave) {
        tunnels = sameCave ? tunnels : new Tunnels(settings, dice);
        game = new WumpGame(settings, tunnels, dice);
        return begin();
    }

    private String begin() {
        return Script.banner(settings) + (revealed ? Script.map(settings, tunnels) : "") + next();
    }

    private String next() {
        return game.result().isPresent()
                ? ask(Asking.AGAIN, Script.ASK_AGAIN)
                : (revealed ? Script.secrets(game.secrets()) : "")
                        + Script.room(game.look())
                        + ask(Asking.COMMAND, Script.ASK_COMMAND);
    }

    private String ask(Asking what, String prompt) {
        asking = what;
        return prompt;
    }

    private static String yesOrNo(char letter, String prompt, Function<Boolean, String> then) {
        return letter == 'y' || letter == 'n' ? then.apply(letter == 'y') : Script.YES_OR_NO + prompt;
    }

    /** Reads a number at the start of a text, or 0. */
    private static int number(String text) {
        Matcher digits = NUMBER.matcher(text);
        return digits.lookingAt() ? Integer.parseInt(digits.group(1)) : 0;
    }
}
