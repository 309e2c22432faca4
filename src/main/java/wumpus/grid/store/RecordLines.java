package wumpus.grid.store;

import java.util.List;

/** Steps through the lines of a record that are not blank, and knows whether the last one was cut short. */
final class RecordLines {
    private static final List<String> BYTE_ORDER_MARKS = List.of("\ufeff", "\u00ef\u00bb\u00bf");

    /** A power cut can leave zeros at the end of a file, and a cut in UTF-16 leaves half a character. */
    private static final String DEBRIS = "\0\ufffd";

    private final String file;
    private final String text;
    private int length;
    private int end;
    private int number;
    private String line = "";

    /** Starts before the first line of a file's text. */
    RecordLines(String file, String text) {
        this.file = file;
        this.text = text;
        end = BYTE_ORDER_MARKS.stream()
                .filter(text::startsWith)
                .mapToInt(String::length)
                .sum();
        length = text.length();
        while (length > 1 && DEBRIS.indexOf(text.charAt(length - 1)) >= 0) {
            length--;
        }
    }

    /** Moves to the next line, and tells whether there was one. */
    boolean advance() {
        line = "";
        while (line.isEmpty() && end < length) {
            int start = end;
            while (end < length && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            line = text.substring(start, end).strip();
            end = Math.min(length, end + (text.startsWith("\r\n", end) ? 2 : 1));
            number++;
        }
        return !line.isEmpty();
    }

    /** Returns the line, without the spaces around it. */
    String line() {
        return line;
    }

    /** Returns the line's number, from 1. */
    int number() {
        return number;
    }

    /** Returns the place in the text just past the line and its newline. */
    int end() {
        return end;
    }

    /** Tells whether the text stops in this line, before its newline. */
    boolean isUnterminated() {
        return end == length && text.charAt(end - 1) != '\n';
    }

    /** Tells whether this line is what is left of a longer one, when writing stopped. */
    boolean isTorn(String whole) {
        return isUnterminated() && whole.startsWith(line) && !whole.equals(line);
    }

    /** Returns the exception that blames this line. */
    BadFileException fault(String cause) {
        return new BadFileException(file, number, cause);
    }
}
