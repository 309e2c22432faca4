package wumpus.bench;

import java.io.PrintStream;
import java.io.PrintWriter;

/** Prints the rows of a run, as a table for people or as JSON lines for programs. */
public interface Report {
    /** Starts a group of rows with a heading, and with the JSON field that names what they were played on. */
    void group(String heading, String field, Object value);

    /** Prints a row of the current group. */
    void row(Row row);

    /** Prints a remark for people. It never mixes with JSON. */
    void remark(String text);

    /** Tells whether anyone still reads the output. */
    boolean isRead();

    /** Returns the report that prints on {@code out}. With JSON there, remarks go to {@code aside}. */
    static Report on(PrintWriter out, PrintStream aside, boolean json) {
        return json ? new JsonReport(out, aside) : new TableReport(out);
    }
}
