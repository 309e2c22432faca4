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

/** The conversation of {@code wump}: it takes one line, and returns the text up to the next prompt. */
public final class Dialogue {
    private static final Pattern NUMBER = Pattern.compile("\\s*([-+]?\\d{1,9})");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** What the latest prompt asks for. */
    public enum Asking {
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
    private boolean hasActed;
    private List<Happening> latest = List.of();

    public Dialogue(Settings settings, Dice dice) {
        this.settings = settings;
        this.dice = dice;
        tunnels = new Tunnels(settings, dice);
        game = new WumpGame(settings, tunnels, dice);
    }

    /** Plays over two streams, until the player leaves or stops reading. */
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

    public String opening() {
        return Script.ASK_INSTRUCTIONS;
    }

    public Asking asking() {
        return asking;
    }

    boolean isOver() {
        return asking == Asking.NOTHING;
    }

    /** Tells whether the player is still there, and the current game has not ended. */
    public boolean isPlaying() {
        return !isOver() && result().isEmpty();
    }

    /** From now on, shows where everything is before each room's description. */
    public void reveal() {
        revealed = true;
    }

    public Optional<Result> result() {
        return game.result();
    }

    /** Tells whether bats moved the player after the latest line. */
    public boolean wasCarried() {
        return latest.contains(Happening.Plain.CARRIED);
    }

    /** Tells whether the latest line led into a wall. */
    public boolean hasBumped() {
        return latest.contains(Happening.Plain.BUMPED);
    }

    /** Tells whether the latest line was played as a move or a shot. */
    public boolean hasActed() {
        return hasActed;
    }

    private String play(List<Happening> happenings) {
        latest = happenings;
        hasActed = true;
        return Script.story(happenings, game.result()) + next();
    }

    /** Returns the reply to a line, up to and including the next prompt. */
    public String answer(String line) {
        latest = List.of();
        hasActed = false;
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
        // wump treats the number after the last room as a wall. Programs use it to bump a wall on purpose.
        if (room < 1 || room > settings.rooms() + 1) {
            String complaint = room < 0 ? Script.ROOM_TOO_LOW : Script.ROOM_TOO_HIGH;
            return (room == 0 ? "" : complaint) + ask(Asking.ROOM, Script.ASK_ROOM);
        }
        return play(game.move(room));
    }

    private String shoot(String text) {
        if (text.isBlank()) {
            return Script.NO_PATH + next();
        }
        List<Integer> path =
                SPACES.splitAsStream(text.strip()).map(Dialogue::number).toList();
        return play(game.shoot(path));
    }

    /** Starts another game. As in wump, the "same cave" has the same tunnels, but everything in it is placed again. */
    private String replay(boolean sameCave) {
        if (!sameCave) {
            tunnels = new Tunnels(settings, dice);
        }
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
