package wumpus.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Map;
import java.util.Optional;
import wumpus.text.Text;

/**
 * The streams and the environment of one command: those of this process, or ones that a test gives.
 *
 * @param out the output, buffered and in UTF-8. Its {@code checkError} flushes it, and detects a closed pipe.
 * @param outForPeople the same output, with no buffer and in the system's encoding, so that a console shows any path
 */
public record Stdio(
        Reader in,
        PrintWriter out,
        PrintStream outForPeople,
        PrintStream err,
        Map<String, String> environment,
        boolean isProcess) {
    public static Stdio ofProcess() {
        return new Stdio(
                new InputStreamReader(System.in, UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8),
                System.out,
                System.err,
                System.getenv(),
                true);
    }

    /** Flushes the output. If some was lost, as on a full disk, returns the cause. A closed pipe is not an error. */
    public Optional<String> outputFault() {
        boolean failed = out.checkError() || outForPeople.checkError();
        return failed && isProcess ? whyStandardOutputFailed() : Optional.empty();
    }

    private static Optional<String> whyStandardOutputFailed() {
        FileOutputStream output = new FileOutputStream(FileDescriptor.out);
        String cause = "it failed for a while";
        try {
            // Both writers hide the exception, so write once more to get its cause.
            output.write('\n');
        } catch (IOException e) {
            cause = Text.cause(e);
        }
        try {
            // A pipe or a terminal has no position. On Windows it has, but a closed pipe cannot be flushed.
            output.getChannel().position();
            if (File.separatorChar == '\\') {
                output.getFD().sync();
            }
            return Optional.of(cause);
        } catch (IOException noFile) {
            return Optional.empty();
        }
    }

    public boolean isErrorATerminal() {
        return isProcess && Terminals.isStandardErrorATerminal();
    }

    /** Tells whether the input and the output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    public boolean isTerminal() {
        Console console = isProcess ? System.console() : null;
        try {
            // Java 22 to 24 give a pipe a console too, and add a method that tells the difference.
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal is missing", e);
        }
    }

    /** Prints an error, a warning or a notice on standard error, after the name of the program. */
    public void printMessage(String message) {
        err.println("wumpus: " + Text.printable(message));
    }
}
