package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import wumpus.grid.player.Journal;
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
            Journal journal = playOne(game);
            switch (journal.isOver() ? frontend.finish(journal) : Frontend.Next.QUIT) {
                case SAME_CAVE -> game = game.sameCave();
                case NEW_CAVE -> game = game.newCave();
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
        return game.play(frontend, this::save);
    }

    /** Saves a game from its first action on, and returns the way to resume it. A failure is told once. */
    private Optional<OpenGame.Bookmark> save(SavedGame game) {
        if (game.journal().turn() == 0 || (frontend.isOnAutopilot() && !recorder.isNamed())) {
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
