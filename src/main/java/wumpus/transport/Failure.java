package wumpus.transport;

import java.util.List;
import wumpus.text.Text;

/**
 * A loss that the program itself caused, for example by crashing or by replying too slowly.
 *
 * @param what what the program did, such as "exited with code 1"
 * @param sent the last text sent to it
 * @param received what came back, which may be nothing or part of a line
 * @param errors the end of its standard error
 * @param exitedCleanly whether it has ended with code 0
 */
public record Failure(Cause cause, String what, String sent, String received, String errors, boolean exitedCleanly) {
    private static final int LONGEST_SHOWN = 300;
    private static final int ERROR_LINES_SHOWN = 10;

    /** The kinds of failure. */
    public enum Cause {
        TOO_SLOW,
        EXITED,
        UNREADABLE,
        ACTION_CAP,
        OVER_LIMIT
    }

    /** Returns the same failure, described in other words. */
    public Failure reworded(String other) {
        return new Failure(cause, other, sent, received, errors, exitedCleanly);
    }

    /** Says what happened in one line, with the line of standard error that usually names the cause. */
    public String summary() {
        // That is the last line that is not indented. The lines of a stack trace are indented.
        String cause = errors.lines().filter(line -> line.matches("\\S.*")).reduce("", (earlier, last) -> last);
        String shortened = Text.shorten(cause, LONGEST_SHOWN).strip();
        return cause.isEmpty() ? what : what + ", saying '" + shortened + "'";
    }

    /** Describes the failure in a few lines, without any control characters that the program sent. */
    public String report() {
        List<String> lines = errors.lines().toList();
        List<String> tail = lines.subList(Math.max(0, lines.size() - ERROR_LINES_SHOWN), lines.size());
        return String.join(
                "\n",
                "the program " + what + ", which counts as a loss (" + Text.word(cause) + ")",
                "  sent:     " + sent.strip().replace("\n", "\n            "),
                "  received: " + shown(received),
                "  stderr:   " + (tail.isEmpty() ? "(nothing)" : String.join("\n            ", tail)));
    }

    private static String shown(String text) {
        String line = Text.printable(text).strip();
        if (line.isEmpty()) {
            return text.isEmpty() ? "(nothing)" : "(a blank line)";
        }
        return Text.shorten(line, LONGEST_SHOWN);
    }
}
