package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wumpus.bench.Pairing;
import wumpus.bench.Row;
import wumpus.grid.external.Failure;
import wumpus.grid.external.ProgramPlayer;

/** The part of {@code bench} that measures an outside program against {@code best}. */
final class Challenge implements AutoCloseable {
    /** The program's name in the table and in JSON. */
    private static final String AGENT = "command";

    private final ProgramPlayer program;
    private final @Nullable Path folder;
    private final Set<Failure.Cause> shown = EnumSet.noneOf(Failure.Cause.class);

    /** Starts the program. Its lost games will be saved in the folder, if there is one. */
    Challenge(List<String> command, Duration patience, @Nullable Path folder) throws IOException {
        this.program = new ProgramPlayer(command, patience, Stdio::complain);
        this.folder = folder;
        program.ready();
    }

    /** Plays a course that {@code best} has played, and prints the results. Tells whether the program may go on. */
    boolean measure(Scoreboard board, Course course, int games, Pairing pairing)
            throws IOException, InterruptedException {
        LostCaves lost = new LostCaves(course);
        Challenger challenger = new Challenger(course, program, pairing, lost, failure -> {
            if (shown.add(failure.cause())) {
                board.warn(failure.report());
            }
        });
        Row row = board.play(AGENT, challenger, games, 1);
        board.print(row.comparedWithBest(pairing.difference((int) row.tally().games())), games);
        if (challenger.hasGivenUp()) {
            board.report().remark("The program failed " + Challenger.MOST_FAILURES_IN_A_ROW + " games in a row.");
        }
        lost.report(board.report(), folder);
        row.throwIfFailed();
        return !challenger.hasGivenUp();
    }

    @Override
    public void close() {
        program.close();
    }
}
