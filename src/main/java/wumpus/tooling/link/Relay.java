package wumpus.tooling.link;

import java.io.File;
import java.io.FileInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import wumpus.text.Text;

/**
 * A temporary folder with a script named {@code wump}, for programs that start the game themselves. The script passes
 * the program's commands to us, and our replies back, through named pipes.
 */
public final class Relay implements AutoCloseable {
    /**
     * The script prints the first prompt itself. The pipe "first" holds a single line, so only the first copy that gets
     * an answer can continue. That copy sends us its options, and ends when we close the pipes.
     */
    private static final String SCRIPT = """
            #!/bin/sh
            here=${0%/*}
            printf 'Instructions? (y-n) '
            read -r answer && read -r line < "$here/first" || exit
            exec 3<&0 4< "$here/replies"
            { printf '%s\\n%s\\n' "$*" "$answer"; exec cat; } <&3 > "$here/commands" 2> /dev/null &
            exec cat <&4
            """;

    private static final int LONGEST_OPTIONS = 4_096;

    private final Path folder;
    private final List<FileChannel> pipes = new ArrayList<>();
    private final OutputStream replies;
    private volatile @Nullable String options;

    /** Makes the folder, or throws {@link MachineException} if this system cannot have one. */
    public Relay(Workspace workspace) {
        folder = workspace.newFolder();
        try {
            if (File.separatorChar != '/') {
                throw new IOException("Windows has none; use WSL, or let the program play on its standard input");
            }
            Job job = Job.run(Launch.of(List.of("mkfifo", "first", "replies", "commands"), Tools.TIME_TO_ANSWER)
                    .in(folder));
            Path script = Files.writeString(folder.resolve("wump"), SCRIPT);
            if (job.fault().isPresent() || !script.toFile().setExecutable(true) || !Files.isExecutable(script)) {
                throw new IOException("that folder does not allow them. " + job.errors());
            }
            open("first").write('\n');
            replies = open("replies");
        } catch (IOException e) {
            close();
            throw new MachineException(
                    "--starts-wump needs named pipes in the temporary folder, and cannot make them: " + Text.cause(e));
        }
    }

    Path folder() {
        return folder;
    }

    /** Returns the stream to the program. It drops the first prompt. A write of up to 4,096 bytes arrives in one piece. */
    OutputStream replies() {
        return new FilterOutputStream(replies) {
            private boolean isPastTheFirstPrompt;

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, isPastTheFirstPrompt ? length : 0);
                isPastTheFirstPrompt = true;
            }
        };
    }

    /** Waits until the program has answered the first prompt, and returns the stream of its commands. */
    InputStream commands() throws IOException {
        InputStream commands = new FileInputStream(folder.resolve("commands").toFile());
        StringBuilder line = new StringBuilder();
        int letter;
        while ((letter = commands.read()) >= 0 && letter != '\n' && line.length() < LONGEST_OPTIONS) {
            line.append((char) letter);
        }
        options = line.toString();
        return commands;
    }

    boolean wasStarted() {
        return options != null;
    }

    /** Returns a warning if wump was started with options. */
    Optional<String> warning() {
        return Optional.ofNullable(options)
                .filter(text -> !text.isEmpty())
                .map(text -> "the program starts wump with " + Text.quote(text)
                        + ", but options are ignored: every game has the default cave.");
    }

    /** Closes the pipes. The program can read the remaining text, and then its input ends. Any thread may call it. */
    synchronized void hangUp() {
        pipes.forEach(IOUtils::closeQuietly);
    }

    @Override
    public void close() {
        try {
            // This releases a thread that still waits for commands.
            open("commands");
        } catch (IOException neverMade) {
            // Then no thread waits.
        }
        FileUtils.deleteQuietly(folder.toFile());
        hangUp();
    }

    /** A pipe that is opened for both reading and writing does not wait for its other end. */
    private synchronized OutputStream open(String name) throws IOException {
        pipes.add(FileChannel.open(folder.resolve(name), StandardOpenOption.READ, StandardOpenOption.WRITE));
        return Channels.newOutputStream(pipes.get(pipes.size() - 1));
    }
}
