package wumpus.grid.session;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Puzzle;

/** Deals caves on another thread, so that a daily can be dealt before it is chosen, and a slow deal can be announced. */
final class BackgroundDealer {
    /** If dealing takes longer than this, the player sees a notice. Start-up has already taken about as long. */
    private static final long SLOW_DEAL_MILLIS = 400;

    private final Frontend frontend;
    private final Map<Puzzle, CompletableFuture<Deal>> dailies = new HashMap<>();

    BackgroundDealer(Frontend frontend) {
        this.frontend = frontend;
    }

    /** Starts to deal a daily, and cancels any other that is still being dealt. */
    void dealAhead(Puzzle daily) {
        dailies.entrySet()
                .removeIf(other ->
                        !other.getKey().equals(daily) && other.getValue().cancel(false));
        dailies.computeIfAbsent(
                daily,
                puzzle -> start(
                        Puzzle.DAILY_SIZE,
                        Dealer.seedOf(puzzle.day().orElseThrow()),
                        new GameOptions(false, true).with(puzzle)));
    }

    Deal deal(int size, long seed, GameOptions options) {
        CompletableFuture<Deal> deal = options.puzzle().map(dailies::get).orElseGet(() -> start(size, seed, options));
        try {
            if (deal.thenApply(done -> false)
                    .completeOnTimeout(true, SLOW_DEAL_MILLIS, TimeUnit.MILLISECONDS)
                    .join()) {
                frontend.showDealing();
            }
            return deal.join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    private static CompletableFuture<Deal> start(int size, long seed, GameOptions options) {
        CompletableFuture<Deal> deal = new CompletableFuture<>();
        return deal.completeAsync(() -> Dealer.deal(size, seed, options, () -> {
            if (deal.isCancelled()) {
                throw new CancellationException();
            }
        }));
    }
}
