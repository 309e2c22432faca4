package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import wumpus.chance.Seeds;
import wumpus.grid.coach.Dealer;
import wumpus.grid.coach.Pilot;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

/** One person's games, one after another, until she quits. It deals them and saves them. */
public final class Session implements AutoCloseable {
    private final Frontend frontend;
    private final Driver driver;
    private final boolean debug;
    private Recorder recorder;
    private boolean warned;

    /**
     * Prepares a session, which will close the front end and the recorder.
     *
     * @param pilot who plays until she takes over
     * @param debug whether the cave is shown
     */
    public Session(Frontend frontend, Optional<Pilot> pilot, Recorder recorder, boolean debug) {
        this.frontend = frontend;
        this.driver = new Driver(frontend, pilot);
        this.recorder = recorder;
        this.debug = debug;
    }

    /** Plays on from a first game, whose cave may have been drawn in a file. */
    public void play(SavedGame first, Optional<Path> caveFile) {
        SavedGame game = first;
        Next next = playOne(game, caveFile);
        while (!(next instanceof Next.Quit)) {
            game = deal(next, game);
            recorder = recorder.next();
            next = playOne(game, game.deal().layout().equals(first.deal().layout()) ? caveFile : Optional.empty());
        }
    }

    @Override
    public void close() {
        frontend.close();
        recorder.close();
    }

    private Next playOne(SavedGame start, Optional<Path> caveFile) {
        OpenGame game = new OpenGame(start, caveFile, debug, this::save);
        frontend.begin(game, driver.isOnAutopilot());
        if (debug) {
            game.noteHelp(Help.DEBUG);
        }
        if (driver.isOnAutopilot()) {
            game.noteHelp(Help.AUTO);
        }
        Journal journal = game.play(driver);
        if (journal.isWon()) {
            game.judgeWin(new History(start.options().puzzle().isPresent() ? recorder.history() : List.of()));
        }
        return driver.finish(journal);
    }

    private static SavedGame deal(Next next, SavedGame last) {
        int size = last.journal().size();
        long seed = Seeds.after(last.deal().seed());
        GameOptions options = last.options();
        if (next instanceof Next.SameCave) {
            return SavedGame.fresh(last.deal().again(), options);
        } else if (next instanceof Next.Daily) {
            LocalDate today = LocalDate.now(ZoneId.systemDefault());
            return deal(Puzzle.DAILY_SIZE, Dealer.seedOf(today), options.with(Puzzle.daily(today)));
        } else if (next instanceof Next.NewPuzzle puzzle) {
            return deal(
                    size > puzzle.level().maxSize() ? Puzzle.DAILY_SIZE : size,
                    seed,
                    options.with(Puzzle.of(puzzle.level())));
        }
        // After a daily, a new cave is an ordinary puzzle of the same level.
        return options.puzzle().isPresent()
                ? deal(new Next.NewPuzzle(options.puzzle().get().level()), last)
                : deal(size, seed, options);
    }

    private static SavedGame deal(int size, long seed, GameOptions options) {
        return SavedGame.fresh(Dealer.deal(size, seed, options), options);
    }

    /** Saves a game from her first move or mark on, and returns the way to resume it. A failure is told once. */
    private Optional<GameView.Bookmark> save(SavedGame game) {
        if (!game.hasBegun() || (driver.isOnAutopilot() && !recorder.isNamed())) {
            return Optional.empty();
        }
        try {
            recorder.keep(game);
            return recorder.path().map(file -> new GameView.Bookmark(file, recorder.isNamed()));
        } catch (IOException e) {
            if (!warned) {
                warned = true;
                frontend.warn(Text.printable("cannot save to " + recorder.path().orElseThrow() + ": " + Text.cause(e)
                        + ". The game goes on."));
            }
            return Optional.empty();
        }
    }
}
