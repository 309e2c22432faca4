package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import wumpus.chance.Seeds;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.history.History;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.history.RecordName;
import wumpus.grid.history.StateFolder;
import wumpus.grid.history.StateFolder.Listing;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.text.BadFileException;

/**
 * Finds the game that the player asks for next. It deals a new cave, or loads a started or solved daily from the
 * history.
 */
final class GameSource {
    private final Saver saver;
    private final BackgroundDealer dealer;

    /** False while the cave is shown or a pilot plays: such a game must not continue one that was played by hand. */
    private final BooleanSupplier isPlayedByHand;

    GameSource(Saver saver, Frontend frontend, BooleanSupplier isPlayedByHand) {
        this.saver = saver;
        dealer = new BackgroundDealer(frontend);
        this.isPlayedByHand = isPlayedByHand;
    }

    /** Returns what the home screen shows, given the game that was played last in this session. */
    Home home(Optional<GameView> last, Preferences preferences) {
        Listing listing = saver.listing();
        History history = new History(listing.results());
        List<Home.Unfinished> unfinished = new ArrayList<>();
        if (last.isPresent() && !last.get().journal().isOver()) {
            GameOptions open = last.get().options();
            unfinished.add(new Home.Unfinished(
                    new Next.Continue(Optional.empty()),
                    open.puzzle(),
                    open.day().orElse(today())));
        }
        Optional<Path> openRecord = last.flatMap(GameView::bookmark).map(GameView.Bookmark::file);
        for (StateFolder.Unfinished saved : listing.unfinished()) {
            String name = String.valueOf(saved.record().getFileName());
            Optional<Puzzle> puzzle = saved.puzzle().map(PuzzleResult::puzzle);
            Optional<LocalDate> day = puzzle.flatMap(Puzzle::day);
            // An unfinished daily is not offered once that daily is solved, or if the cave was shown.
            boolean isOfUse = day.isEmpty()
                    || history.unfinished(puzzle.orElseThrow()).stream()
                            .anyMatch(open -> open.file().equals(name));
            if (isOfUse && !openRecord.equals(Optional.of(saved.record()))) {
                unfinished.add(new Home.Unfinished(
                        new Next.Continue(Optional.of(saved.record())),
                        puzzle,
                        day.or(() -> RecordName.date(name)).orElse(today())));
            }
        }
        boolean hasPlayed = saver.folder().isEmpty() || saver.folder().get().hasGames();
        return new Home(this::today, history, unfinished, hasPlayed, preferences, dealer::dealAhead);
    }

    /** Returns the first of today's dailies that is not solved, or else the warm-up. */
    Puzzle todaysDaily() {
        LocalDate today = today();
        return historyOf(Optional.of(today)).firstUnsolved(today).orElse(Puzzle.daily(today));
    }

    private LocalDate today() {
        return saver.now().toLocalDate();
    }

    /**
     * Returns the game that the player asks for, and gets the saver ready for it.
     *
     * @throws IOException if it is open in another window, or its record cannot be read
     */
    SavedGame find(Next next, Optional<SavedGame> last) throws IOException {
        GameOptions plain =
                new GameOptions(false, last.isEmpty() || last.get().options().notes());
        if (next instanceof Next.Daily daily) {
            return daily(plain.with(daily.puzzle()), historyOf(daily.puzzle().day()));
        } else if (next instanceof Next.Continue wanted) {
            return resume(wanted.record().orElseThrow());
        }
        saver.next();
        if (next instanceof Next.Classic classic) {
            return fresh(classic.size(), Seeds.fresh(), plain);
        } else if (next instanceof Next.NewPuzzle wanted) {
            return fresh(Puzzle.DAILY_SIZE, Seeds.fresh(), plain.with(Puzzle.of(wanted.level())));
        }
        SavedGame game = last.orElseThrow();
        if (next instanceof Next.Back) {
            return game.takenBack();
        }
        return next instanceof Next.SameCave ? SavedGame.fresh(game.deal().again(), game.options()) : newCave(game);
    }

    /** Deals the next cave of a series. After a daily, that is an ordinary puzzle of the same level. */
    private SavedGame newCave(SavedGame last) {
        GameOptions same = last.options();
        // The next seed after a daily is always the same, so a second visit would repeat a cave in the history.
        boolean mayRepeat = same.day().isPresent() && saver.folder().isPresent();
        return fresh(
                last.journal().size(),
                mayRepeat ? Seeds.fresh() : Seeds.after(last.deal().seed()),
                same.puzzle()
                        .map(puzzle -> same.with(Puzzle.of(puzzle.level())))
                        .orElse(same));
    }

    private SavedGame fresh(int size, long seed, GameOptions options) {
        return SavedGame.fresh(dealer.deal(size, seed, options), options);
    }

    private SavedGame resume(Path record) throws IOException {
        try {
            return saver.resume(RecordFile.read(record), false).orElseThrow(() -> new IOException("that game is over"));
        } catch (BadFileException damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
    }

    /**
     * Opens a daily. If the warm-up is solved and the expert puzzle is unfinished, it opens the expert puzzle instead.
     */
    SavedGame firstDaily(GameOptions options) throws IOException {
        History history = historyOf(options.day());
        Puzzle puzzle = options.puzzle().orElseThrow();
        boolean movedOn = !puzzle.isExpert()
                && history.firstWin(puzzle).isPresent()
                && !history.unfinished(puzzle.otherDaily()).isEmpty();
        return daily(movedOn ? options.with(puzzle.otherDaily()) : options, history);
    }

    /** Returns the unfinished game of a daily, or else the first win if its record still exists, or else a new try. */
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
        Deal dealt = dealer.deal(Puzzle.DAILY_SIZE, Dealer.seedOf(puzzle.day().orElseThrow()), options);
        // A date always gives the same luck, at a later try too.
        int attempt = history.triesAt(puzzle).size() + 1;
        return SavedGame.fresh(new Deal(dealt.layout(), dealt.seed(), attempt, dealt.luck()), options);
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
            RecordFile record =
                    RecordFile.read(saver.folder().orElseThrow().path().resolve(game.file()));
            return game.number() < record.games().size() ? Optional.of(record) : Optional.empty();
        } catch (BadFileException deletedOrAlreadyReported) {
            return Optional.empty();
        }
    }

    /** Returns the history of the dailies of one date. It skips the other games only to keep start-up fast. */
    private History historyOf(Optional<LocalDate> day) {
        List<PuzzleResult> results = new ArrayList<>();
        if (saver.folder().isPresent() && isPlayedByHand.getAsBoolean()) {
            for (PuzzleResult result : saver.listing().results()) {
                if (result.puzzle().day().equals(day)) {
                    results.add(result);
                }
            }
        }
        return new History(results);
    }
}
