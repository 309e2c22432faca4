package wumpus.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import wumpus.text.Text;

/** The standard streams, as the commands use them. */
public final class Stdio {
    private Stdio() {}

    /** Returns standard input as text. */
    public static Reader in() {
        return new InputStreamReader(System.in, UTF_8);
    }

    /** Returns a buffered writer on standard output, whose {@code checkError} tells of a closed pipe. */
    public static PrintWriter out() {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8)));
    }

    /** Tells whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isTerminal() {
        Console console = System.console();
        try {
            // Java 22 to 24 give a pipe a console too, and add a method that tells the difference.
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal is missing", e);
        }
    }

    /** Prints an error or a warning. */
    public static void complain(String message) {
        System.err.println("wumpus: " + Text.printable(message));
    }
}
