package wumpus.grid.session;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import wumpus.grid.store.Past;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.ResumedGame;
import wumpus.grid.store.SavedGame;
import wumpus.grid.store.StateFolder;
import wumpus.text.Text;

/** Saves the games of a session, and reads the player's history back. It tells her of each fault once. */
final class Saver implements AutoCloseable {
    private final Frontend frontend;
    private final BooleanSupplier onAutopilot;
    private final Set<String> damageTold = new HashSet<>();
    private Recorder recorder;
    private boolean failureTold;

    Saver(Recorder recorder, Frontend frontend, BooleanSupplier onAutopilot) {
        this.recorder = recorder;
        this.frontend = frontend;
        this.onAutopilot = onAutopilot;
    }

    /** Returns the folder that remembers her puzzles, if one does. */
    Optional<StateFolder> folder() {
        return recorder.folder();
    }

    LocalDateTime now() {
        return folder().isPresent() ? folder().get().now() : LocalDateTime.now(ZoneId.systemDefault());
    }

    /** Saves a game from her first move or mark on, and returns the way to resume it. */
    Optional<GameView.Bookmark> save(SavedGame game) {
        // Her history must know of help, even if she takes it before her first move and then quits.
        boolean worthSaving =
                game.hasBegun() || (folder().isPresent() && !game.help().isEmpty());
        if (!worthSaving || (onAutopilot.getAsBoolean() && !recorder.isNamed())) {
            return Optional.empty();
        }
        try {
            recorder.keep(game);
            return recorder.path().map(file -> new GameView.Bookmark(file, recorder.isNamed()));
        } catch (IOException e) {
            if (!failureTold) {
                failureTold = true;
                frontend.warn(Text.printable("cannot save to " + recorder.path().orElseThrow() + ": " + Text.cause(e)
                        + ". The game goes on."));
            }
            return Optional.empty();
        }
    }

    Past past() {
        Past past = recorder.past();
        for (String message : past.damaged()) {
            if (damageTold.add(message)) {
                frontend.warn(Text.printable(message));
            }
        }
        return past;
    }

    /** Gets ready for a new game. */
    void next() {
        recorder = recorder.next();
    }

    /** Gets ready to go on with a saved game. */
    void resume(ResumedGame game) {
        recorder.close();
        recorder = game.recorder();
    }

    @Override
    public void close() {
        recorder.close();
    }
}
