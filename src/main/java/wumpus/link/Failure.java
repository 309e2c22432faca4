package wumpus.link;

import java.util.List;
import java.util.stream.Collectors;
import wumpus.text.Text;

/**
 * A way in which a program lost a game without the game's help.
 *
 * @param what continues a sentence about the program
 * @param sent the last thing sent to it
 * @param received what came back, which may be nothing or part of a line
 * @param errors the end of its standard error
 */
public record Failure(Cause cause, String what, String sent, String received, String errors) {
    private static final int LONGEST_SHOWN = 300;
    private static final int ERROR_LINES_SHOWN = 10;

    /** The four kinds. */
    public enum Cause {
        TOO_SLOW,
        EXITED,
        UNREADABLE,
        ACTION_CAP
    }

    /** Tells it in a few lines, with the program's text made printable. */
    public String report() {
        List<String> tail = errors.lines().toList();
        return String.join(
                "\n",
                "the program " + what + ", which counts as a loss (" + Text.word(cause) + ")",
                "  sent:     " + sent.strip().replace("\n", "\n            "),
                "  received: " + shown(received),
                "  stderr:   "
                        + (tail.isEmpty()
                                ? "(nothing)"
                                : tail.stream()
                                        .skip(Math.max(0, tail.size() - ERROR_LINES_SHOWN))
                                        .collect(Collectors.joining("\n            "))));
    }

    private static String shown(String text) {
        String line = Text.printable(text).strip();
        if (line.isEmpty()) {
            return text.isEmpty() ? "(nothing)" : "(a blank line)";
        }
        return line.length() > LONGEST_SHOWN ? line.substring(0, LONGEST_SHOWN) + "..." : line;
    }
}
