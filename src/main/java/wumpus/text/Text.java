package wumpus.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Small helpers for text to and from people. */
public final class Text {
    /** The longest line that a window of 80 columns shows without wrapping. */
    public static final int LINE_WIDTH = 79;

    private static final int EXCERPT = 60;

    private Text() {}

    /**
     * Removes control and formatting characters, except newline, so that untrusted text cannot control the terminal.
     */
    public static String printable(String text) {
        StringBuilder clean = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                clean.append(' ');
            } else if (c == '\n' || !(Character.isISOControl(c) || Character.getType(c) == Character.FORMAT)) {
                clean.append(c);
            }
        }
        return clean.toString();
    }

    /** Puts untrusted text in quotes for a message: printable, on one line, and shortened if it is long. */
    public static String quote(String text) {
        return "'" + shorten(printable(text).replace('\n', ' ').strip(), EXCERPT) + "'";
    }

    /** Cuts a text after some number of characters, and adds "..." if it was longer. */
    public static String shorten(String text, int most) {
        return text.length() > most ? text.substring(0, most) + "..." : text;
    }

    /** Reads a whole number from {@code min} to {@code max}, or returns nothing if the text is anything else. */
    public static OptionalLong wholeNumber(String text, long min, long max) {
        try {
            long number = Long.parseLong(text);
            return number >= min && number <= max ? OptionalLong.of(number) : OptionalLong.empty();
        } catch (NumberFormatException notANumber) {
            return OptionalLong.empty();
        }
    }

    /** Returns a number with its noun: "1 turn", "2 turns". The plural is always made with "s". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Joins items as in a sentence: "a, b or c" when the conjunction is "or". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last <= 0
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** Returns a constant's name as people type it and files store it: lower case, with hyphens. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the constant that a {@link #word} names, if one does. */
    public static <E extends Enum<E>> Optional<E> constant(String word, E[] constants) {
        return Stream.of(constants)
                .filter(constant -> word(constant).equals(word))
                .findFirst();
    }

    /** Lists the words of some constants, as in "easy, medium or hard". */
    public static String choices(Enum<?>[] constants) {
        return list(Stream.of(constants).map(Text::word).toList(), "or");
    }

    /** Reads a date such as 2027-01-05, or returns nothing if the text is anything else. */
    public static Optional<LocalDate> date(String text) {
        try {
            return text.length() == "YYYY-MM-DD".length() ? Optional.of(LocalDate.parse(text)) : Optional.empty();
        } catch (DateTimeParseException impossible) {
            return Optional.empty();
        }
    }

    /** Makes the first letter a capital. The text must not be empty. */
    public static String capitalize(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Breaks text at spaces into lines of at most the given width, or of one character. */
    public static List<String> wrap(String text, int widest) {
        int width = Math.max(1, widest);
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (rest.length() > width) {
            int space = rest.lastIndexOf(' ', width);
            int end = space > 0 ? space : width;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest);
        return lines;
    }

    /** Makes untrusted text printable, and puts it on one line. */
    public static String oneLine(String text) {
        return printable(text.replaceAll("\\R", " "));
    }

    /** Says in a few words why a file could not be used, without Java's class names. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder" + Locales.localeAdvice(System.getProperty("user.dir", ""));
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? "input or output failed" : printable(reason);
    }

    /** Returns a new list of the lines, with "1. ", "2. " and so on before them. */
    public static List<String> numbered(List<String> lines) {
        List<String> numbered = new ArrayList<>();
        for (String line : lines) {
            numbered.add((numbered.size() + 1) + ". " + line);
        }
        return numbered;
    }
}
