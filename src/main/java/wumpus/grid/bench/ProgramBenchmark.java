package wumpus.grid.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wumpus.bench.Contestant;
import wumpus.bench.Outcome;
import wumpus.bench.Pairing;
import wumpus.bench.Row;
import wumpus.bench.Scoreboard;
import wumpus.console.Stdio;
import wumpus.grid.external.Failure;
import wumpus.grid.external.ProgramPlayer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Journal;
import wumpus.grid.store.SavedGame;

/** Measures an outside program against {@code best}, one game at a time. */
public final class ProgramBenchmark implements AutoCloseable {
    private static final int MOST_FAILURES_IN_A_ROW = 10;

    private final ProgramPlayer program;
    private final @Nullable Path folder;
    private final Set<Failure.Cause> shown = EnumSet.noneOf(Failure.Cause.class);
    private int failuresInARow;

    /** Starts the program. Its lost games will be saved in the folder, if there is one. */
    public ProgramBenchmark(List<String> command, Duration patience, @Nullable Path folder) throws IOException {
        this.program = new ProgramPlayer(command, patience, Stdio::complain);
        this.folder = folder;
        program.ready();
    }

    /** Plays the games that {@code best} has played, and prints the results. Tells whether the program may go on. */
    boolean measure(Scoreboard board, SeedRange seeds, int games, Pairing pairing)
            throws IOException, InterruptedException {
        LostCaves lost = new LostCaves(seeds);
        failuresInARow = 0;
        Contestant contestant = new Contestant() {
            @Override
            public Outcome play(int game) throws IOException {
                program.ready();
                Deal deal = seeds.deal(game);
                Journal journal = seeds.play(deal, program);
                Optional<Failure> failure = program.finish(journal);
                failure.filter(how -> shown.add(how.cause())).ifPresent(how -> board.warn(how.report()));
                failuresInARow = failure.isPresent() ? failuresInARow + 1 : 0;
                Outcome outcome = failure.map(how -> Outcome.lost(how.cause().word(), journal.turn()))
                        .orElseGet(() -> SeedRange.outcome(journal));
                // A game that ended in a fault of the protocol has nothing to teach about the cave.
                if (failure.filter(how -> how.cause() != Failure.Cause.ACTION_CAP)
                        .isEmpty()) {
                    outcome.loss()
                            .ifPresent(cause -> lost.offer(
                                    game,
                                    new SavedGame(deal, seeds.options(), journal),
                                    cause,
                                    pairing.baselineWon(game)));
                }
                return pairing.challenger(game, outcome);
            }

            @Override
            public boolean hasGivenUp() {
                return failuresInARow >= MOST_FAILURES_IN_A_ROW;
            }
        };
        Row row = board.play("command", contestant, games, 1);
        board.print(row.comparedWithBest(pairing.difference((int) row.tally().games())), games);
        if (contestant.hasGivenUp()) {
            board.report().remark("The program failed " + MOST_FAILURES_IN_A_ROW + " games in a row.");
        }
        lost.report(board.report(), folder);
        row.throwIfFailed();
        return !contestant.hasGivenUp();
    }

    @Override
    public void close() {
        program.close();
    }
}
