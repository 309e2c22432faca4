package wumpus.tooling.gridprogram;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import wumpus.grid.coach.Pilot;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/** A program that plays game after game while a person watches. Its standard error is shown as remarks. */
public final class ProgramPilot implements Pilot, AutoCloseable {
    private static final int CHARACTERS_KEPT = 2_000;
    private static final int SETTLE_MILLIS = 15;

    private final StringBuilder errors = new StringBuilder();
    private final Program program;
    private final ProgramPlayer player;
    private final Launch launch;
    private Optional<Failure> failure = Optional.empty();

    /** Starts the program. If {@code echo} is given, its standard error is printed there instead. */
    public ProgramPilot(Launch launch, Optional<PrintStream> echo) throws IOException {
        this.launch = launch;
        program = new Program(launch, echo.isPresent() ? echo.get()::print : this::addErrors);
        player = new ProgramPlayer(program, text -> {});
    }

    @Override
    public Choice choose(Journal journal) {
        Optional<Action> action = player.choose(journal);
        List<String> remarks = new ArrayList<>(remarks());
        if (action.isEmpty()) {
            failure = player.finish(journal);
            remarks.add(0, failure.isPresent() ? "The program has failed." : "The program has resigned.");
        }
        return new Choice(action, Optional.empty(), remarks);
    }

    @Override
    public String arguments() {
        return " --auto" + launch.arguments();
    }

    @Override
    public boolean mayBeSlow() {
        return true;
    }

    /** Returns the last lines that the program has written to standard error since the previous call. */
    private List<String> remarks() {
        // Standard error is a separate pipe, so its text may arrive just after the reply.
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(SETTLE_MILLIS));
        synchronized (this) {
            List<String> lines = errors.toString().lines().toList();
            errors.setLength(0);
            return lines;
        }
    }

    @Override
    public void finish(Journal journal) {
        player.finish(journal);
    }

    /**
     * Stops the program.
     *
     * @throws IOException with the report of its failure, if it failed
     */
    @Override
    public void close() throws IOException {
        program.close();
        if (failure.isPresent()) {
            throw new IOException(failure.get().report());
        }
    }

    private synchronized void addErrors(String piece) {
        errors.append(piece).delete(0, Math.max(0, errors.length() - CHARACTERS_KEPT));
    }
}
