package wumpus.console;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wumpus.text.Text;

/** Reads and writes commands in a shell's notation. No shell is ever run. */
public final class Shell {
    /** The system property in which a script that starts the game gives its own name. */
    public static final String LAUNCHER = "wumpus.command";

    private static final boolean ON_WINDOWS = File.separatorChar == '\\';

    private Shell() {}

    /** Returns the command that started this program, without its arguments. */
    public static String self() {
        String launcher = System.getProperty(LAUNCHER);
        if (launcher != null) {
            return launcher;
        }
        String jar = System.getProperty("java.class.path", "");
        boolean alone = jar.endsWith(".jar") && !jar.contains(File.pathSeparator);
        return "java -jar " + (alone ? quote(jar) : "wumpus.jar");
    }

    /**
     * Splits a command into words as a shell would: quotes and backslashes work, and nothing is expanded.
     *
     * @throws IllegalArgumentException if it is empty or a quote is left open
     */
    public static List<String> split(String command) {
        return split(command, ON_WINDOWS);
    }

    /** On Windows, a backslash is part of a path, and an apostrophe inside a word does not start a quote. */
    static List<String> split(String command, boolean windows) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        char quote = 0;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (begun) {
                    words.add(word.toString());
                }
                word.setLength(0);
                begun = false;
                continue;
            }
            boolean opensQuote = quote == 0 && (c == '"' || (c == '\'' && !(windows && begun)));
            begun = true;
            if (c == '\\' && i + 1 < command.length() && escapes(quote, command.charAt(i + 1), windows)) {
                word.append(command.charAt(++i));
            } else if (c == quote || opensQuote) {
                quote = c == quote ? 0 : c;
            } else {
                word.append(c);
            }
        }
        if (begun) {
            words.add(word.toString());
        }
        if (quote != 0 || words.isEmpty()) {
            throw new IllegalArgumentException(quote == 0 ? "names no program" : "has an unclosed " + quote + " quote");
        }
        return words;
    }

    /** Tells whether a backslash escapes the next character. On Windows it escapes only a double quote. */
    private static boolean escapes(char quote, char next, boolean windows) {
        if (quote == '\'' || windows) {
            return quote != '\'' && next == '"';
        }
        return quote == 0 || "\"\\$`".indexOf(next) >= 0;
    }

    /**
     * Joins words into a command that {@link #split} can read. It prefers single quotes, because any shell lets the
     * result be put inside double quotes.
     */
    public static String join(List<String> words) {
        return words.stream()
                .map(word ->
                        quote(word, ON_WINDOWS).equals(word) ? word : quote(word, ON_WINDOWS && word.contains("'")))
                .collect(Collectors.joining(" "));
    }

    /**
     * Writes a path as an argument. One that starts with a dash gets a dot before it, or it would be read as an option.
     */
    public static String quote(Path path) {
        return quote(path.toString().startsWith("-") ? "." + File.separator + path : path.toString());
    }

    /** Quotes a word if a shell would otherwise split or expand it. */
    public static String quote(String word) {
        return quote(word, ON_WINDOWS);
    }

    /** Windows's cmd knows only double quotes, and its PowerShell splits at a comma. */
    static String quote(String word, boolean windows) {
        String shown = Text.printable(word).replace('\n', ' ');
        String plain = windows ? "-_./:+\\" : "-_./:+=,@";
        if (!shown.isEmpty() && shown.chars().allMatch(c -> Character.isLetterOrDigit(c) || plain.indexOf(c) >= 0)) {
            return shown;
        }
        return windows ? '"' + shown.replace("\"", "\\\"") + '"' : "'" + shown.replace("'", "'\\''") + "'";
    }
}
