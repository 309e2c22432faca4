package wumpus.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Optional;
import wumpus.text.Text;

/** The standard streams, as the commands use them. */
public final class Stdio {
    private static final FileOutputStream STANDARD_OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static final PrintWriter OUT =
            new PrintWriter(new BufferedWriter(new OutputStreamWriter(STANDARD_OUTPUT, UTF_8)));

    private Stdio() {}

    /** Returns standard input as text. */
    public static Reader in() {
        return new InputStreamReader(System.in, UTF_8);
    }

    /** Returns a buffered writer on standard output, whose {@code checkError} tells of a closed pipe. */
    public static PrintWriter out() {
        return OUT;
    }

    /** Says why some output was lost, as on a full disk. A reader that has merely gone away is no fault. */
    public static Optional<String> outputFault() {
        if (!OUT.checkError() && !System.out.checkError()) {
            return Optional.empty();
        }
        String cause = "it failed for a while";
        try {
            // Both writers swallow the cause, so it is asked for again.
            STANDARD_OUTPUT.write('\n');
        } catch (IOException e) {
            cause = Text.cause(e);
        }
        try {
            // A pipe or a terminal has no position, except on Windows, which names the pipe.
            STANDARD_OUTPUT.getChannel().position();
            return cause.contains("pipe") ? Optional.empty() : Optional.of(cause);
        } catch (IOException noFile) {
            return Optional.empty();
        }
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
