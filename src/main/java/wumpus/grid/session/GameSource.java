package wumpus.grid.session;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import wumpus.chance.Seeds;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.history.History;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.player.Ending;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Puzzle;
import wumpus.grid.player.Rules;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.text.BadFileException;

/**
 * Finds the game that the player asks for next. It deals a new one, or takes a daily that is begun or solved from
 * the history.
 */
final class GameSource {
    /** The player is told of a deal that takes longer than this. Starting the program has taken about as long again. */
    private static final long SLOW_DEAL_NANOS = 400_000_000;

    private final Saver saver;
    private final Frontend frontend;

    /** False while the cave is shown or a pilot plays: such a game must not continue one that was played by hand. */
    private final BooleanSupplier isPlayedByHand;

    private long dealBegan;
    private boolean saidDealing;

    GameSource(Saver saver, Frontend frontend, BooleanSupplier isPlayedByHand) {
        this.saver = saver;
        this.frontend = frontend;
        this.isPlayedByHand = isPlayedByHand;
    }

    /**
     * Returns the game to follow another, and gets the saver ready for it.
     *
     * @throws IOException if it is a daily that is open in another window
     */
    SavedGame after(SavedGame last, Next next) throws IOException {
        GameOptions options = last.options();
        if (next instanceof Next.Daily daily) {
            return daily(options.with(dailyFor(daily)));
        }
        if (next instanceof Next.OtherDaily) {
            return daily(options.with(options.puzzle().orElseThrow().otherDaily()));
        }
        saver.next();
        if (next instanceof Next.SameCave) {
            return SavedGame.fresh(last.deal().again(), options);
        }
        int size = last.journal().size();
        // After a daily, a new cave is an ordinary puzzle of the same level.
        Optional<Level> level = next instanceof Next.NewPuzzle wanted
                ? Optional.of(wanted.level())
                : options.puzzle().map(Puzzle::level);
        if (level.isPresent()) {
            options = options.with(Puzzle.of(level.get()));
            size = size > level.get().maxSize() ? Puzzle.DAILY_SIZE : size;
        }
        return SavedGame.fresh(deal(size, Seeds.after(last.deal().seed()), options), options);
    }

    Puzzle dailyFor(Next.Daily today) {
        LocalDate day = saver.now().toLocalDate();
        return today.expert() ? Puzzle.expertDaily(day) : Puzzle.daily(day);
    }

    /** Opens a daily. If it is a warm-up that is solved, and the expert is unfinished, it opens that. */
    SavedGame firstDaily(GameOptions options) throws IOException {
        History history = historyOf(options.day());
        Puzzle puzzle = options.puzzle().orElseThrow();
        boolean movedOn = !puzzle.isExpert()
                && history.firstWin(puzzle).isPresent()
                && !history.unfinished(puzzle.otherDaily()).isEmpty();
        return daily(movedOn ? options.with(puzzle.otherDaily()) : options, history);
    }

    private SavedGame daily(GameOptions options) throws IOException {
        return daily(options, historyOf(options.day()));
    }

    /** Returns the unfinished game at a daily, or else the first win, or else a new try. */
    private SavedGame daily(GameOptions options, History history) throws IOException {
        Puzzle puzzle = options.puzzle().orElseThrow();
        for (PuzzleResult begun : history.unfinished(puzzle)) {
            Optional<SavedGame> resumed = resume(begun);
            if (resumed.isPresent()) {
                return resumed.get();
            }
        }
        saver.next();
        Optional<PuzzleResult> win = history.firstWin(puzzle);
        Optional<RecordFile> record = win.isPresent() ? recordOf(win.get()) : Optional.empty();
        if (record.isPresent()
                && record.get().games().get(win.get().number()).journal().isWon()) {
            return record.get().games().get(win.get().number());
        }
        Deal dealt = deal(Puzzle.DAILY_SIZE, Dealer.seedOf(puzzle.day().orElseThrow()), options);
        // A date always gives the same luck, at a later try too.
        int attempt =
                win.isPresent() ? win.get().attempt() : history.triesAt(puzzle).size() + 1;
        SavedGame game = SavedGame.fresh(new Deal(dealt.layout(), dealt.seed(), attempt, dealt.luck()), options);
        return win.isPresent() ? wonWithNoTurns(game, win.get()) : game;
    }

    /** Stands for a win whose record is gone. Its result is still in the list, but its turns are not. */
    private static SavedGame wonWithNoTurns(SavedGame fresh, PuzzleResult win) {
        SavedGame won = fresh.at(Journal.start(
                Puzzle.DAILY_SIZE,
                new Observation(
                        fresh.journal().rope(),
                        List.of(),
                        News.NONE,
                        Percepts.NONE,
                        Rules.ARROWS - 1,
                        true,
                        false,
                        Optional.of(Ending.WON))));
        return win.seconds().isPresent()
                ? won.with(new Annotation.Timed(0, win.seconds().getAsInt()))
                : won;
    }

    private Optional<SavedGame> resume(PuzzleResult game) throws IOException {
        Optional<RecordFile> record = recordOf(game);
        boolean isLast = record.isPresent() && record.get().games().size() == game.number() + 1;
        try {
            return isLast ? saver.resume(record.get(), false) : Optional.empty();
        } catch (IOException locked) {
            throw new IOException("this daily is open in another window; go on with it there, or close it", locked);
        }
    }

    private Optional<RecordFile> recordOf(PuzzleResult game) {
        try {
            RecordFile record = saver.folder().orElseThrow().recordOf(game);
            return game.number() < record.games().size() ? Optional.of(record) : Optional.empty();
        } catch (BadFileException deletedOrAlreadyNamed) {
            return Optional.empty();
        }
    }

    /** Returns the history at the dailies of one date. Going through all the others would delay the start. */
    private History historyOf(Optional<LocalDate> day) {
        List<PuzzleResult> results = new ArrayList<>();
        if (saver.folder().isPresent() && isPlayedByHand.getAsBoolean()) {
            for (PuzzleResult result : saver.results()) {
                if (result.puzzle().day().equals(day)) {
                    results.add(result);
                }
            }
        }
        return new History(results);
    }

    private Deal deal(int size, long seed, GameOptions options) {
        dealBegan = System.nanoTime();
        saidDealing = false;
        return Dealer.deal(size, seed, options, () -> {
            if (!saidDealing && System.nanoTime() - dealBegan > SLOW_DEAL_NANOS) {
                saidDealing = true;
                frontend.showDealing();
            }
        });
    }
}
