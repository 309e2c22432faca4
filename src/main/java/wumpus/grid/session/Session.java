package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

/** One person's games, one after another, until she quits. */
public final class Session implements AutoCloseable {
    private final Frontend frontend;
    private final boolean debug;
    private Recorder recorder;
    private boolean warned;

    /** Prepares a session, which will close the front end and the recorder. With {@code debug} the cave is shown. */
    public Session(Frontend frontend, Recorder recorder, boolean debug) {
        this.frontend = frontend;
        this.recorder = recorder;
        this.debug = debug;
    }

    /** Plays on from a first game, whose cave may have been drawn in a file. */
    public void play(SavedGame first, Optional<Path> caveFile) {
        OpenGame game = new OpenGame(first, caveFile, debug);
        while (true) {
            switch (frontend.finish(playOne(game))) {
                case SAME_CAVE -> game = game.sameCave();
                case NEW_CAVE -> game = game.newCave();
                case EASY_PUZZLE -> game = game.puzzle(Level.EASY);
                case MEDIUM_PUZZLE -> game = game.puzzle(Level.MEDIUM);
                case HARD_PUZZLE -> game = game.puzzle(Level.HARD);
                case DAILY_PUZZLE -> game = game.daily(LocalDate.now(ZoneId.systemDefault()));
                case QUIT -> {
                    return;
                }
            }
            recorder = recorder.next();
        }
    }

    @Override
    public void close() {
        frontend.close();
        recorder.close();
    }

    /** Plays until the game ends or she leaves it. */
    private Journal playOne(OpenGame game) {
        frontend.begin(game);
        Journal journal = game.play(frontend, this::save);
        if (journal.isWon()) {
            game.judgeWin(game.options().puzzle().isPresent() ? recorder.history() : List.of());
        }
        return journal;
    }

    /** Saves a game from her first move or mark on, and returns the way to resume it. A failure is told once. */
    private Optional<OpenGame.Bookmark> save(SavedGame game) {
        if (!game.hasBegun() || (frontend.isOnAutopilot() && !recorder.isNamed())) {
            return Optional.empty();
        }
        try {
            recorder.keep(game);
            return recorder.path().map(file -> new OpenGame.Bookmark(file, recorder.isNamed()));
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
