package wumpus.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.bench.Contestant;
import wumpus.bench.Outcome;
import wumpus.bench.Pairing;
import wumpus.grid.external.Failure;
import wumpus.grid.external.ProgramPlayer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Journal;
import wumpus.grid.store.SavedGame;

/** An outside program's attempt at one course. It plays one game at a time, in order. */
final class Challenger implements Contestant {
    /** The run ends when the program has failed so many games one after another. */
    static final int MOST_FAILURES_IN_A_ROW = 10;

    private final Course course;
    private final ProgramPlayer program;
    private final Pairing pairing;
    private final LostCaves lost;
    private final Consumer<Failure> onFailure;
    private int failuresInARow;

    /** Takes the pairing in which {@code best} has played already, and where to report losses and failures. */
    Challenger(Course course, ProgramPlayer program, Pairing pairing, LostCaves lost, Consumer<Failure> onFailure) {
        this.course = course;
        this.program = program;
        this.pairing = pairing;
        this.lost = lost;
        this.onFailure = onFailure;
    }

    @Override
    public Outcome play(int game) throws IOException {
        program.ready();
        Deal deal = course.deal(game);
        Journal journal = course.play(deal, program);
        Optional<Failure> failure = program.finish(journal);
        failure.ifPresent(onFailure);
        failuresInARow = failure.isPresent() ? failuresInARow + 1 : 0;
        Outcome outcome = failure.map(how -> Outcome.lost(how.cause().word(), journal.turn()))
                .orElseGet(() -> Course.outcome(journal));
        // A game that ended in a fault of the protocol has nothing to teach about the cave.
        if (outcome.loss().isPresent()
                && failure.filter(how -> how.cause() != Failure.Cause.ACTION_CAP)
                        .isEmpty()) {
            lost.offer(
                    game,
                    new SavedGame(deal, course.fair(), true, journal),
                    outcome.loss().get(),
                    pairing.baselineWon(game));
        }
        return pairing.challenger(game, outcome);
    }

    @Override
    public boolean hasGivenUp() {
        return failuresInARow >= MOST_FAILURES_IN_A_ROW;
    }
}
