package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.grid.coach.Pilot;
import wumpus.grid.history.Preferences;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

/** One person's games, one after another, with the home screen and the lessons between them. */
public final class Session implements AutoCloseable {
    private final Frontend frontend;
    private final Driver driver;
    private final Saver saver;
    private final Preferences preferences;
    private final GameSource source;
    private final boolean debug;
    private @Nullable CurrentGame game;

    /**
     * Prepares a session, which will close the front end and the saver.
     *
     * @param pilot who plays until the player takes over
     * @param debug whether the cave is shown
     */
    public Session(Frontend frontend, Optional<Pilot> pilot, Saver saver, Preferences preferences, boolean debug) {
        this.frontend = frontend;
        this.saver = saver;
        this.preferences = preferences;
        this.debug = debug;
        driver = new Driver(frontend, pilot);
        saver.join(frontend, driver::isOnAutopilot);
        source = new GameSource(saver, frontend, () -> !debug && !driver.isOnAutopilot());
    }

    /** Plays a first game and those that follow. The first cave may come from a file. */
    public void play(SavedGame first, Optional<Path> caveFile) throws IOException {
        open(
                first,
                caveFile,
                caveFile.isEmpty() && !first.hasBegun() && first.help().isEmpty());
        goOn(playOpenGame());
    }

    /**
     * Plays the daily that the options name, and the games that follow. In line mode, it throws if the daily is open in
     * another window.
     */
    public void playDaily(GameOptions options) throws IOException {
        SavedGame first;
        try {
            first = source.firstDaily(options);
        } catch (IOException inAnotherWindow) {
            goOn(after(inAnotherWindow));
            return;
        }
        play(first, Optional.empty());
    }

    /** Does what the player wants, again and again, until that is to quit. */
    public void goOn(Next first) throws IOException {
        Next next = first;
        while (!(next instanceof Next.Quit)) {
            try {
                next = follow(next);
            } catch (IOException cannotOpen) {
                next = after(cannotOpen);
            }
        }
    }

    /** Unlocks the record first, because the front end's final message says that the game can be resumed. */
    @Override
    public void close() {
        try (frontend) {
            saver.close();
        }
    }

    private Next follow(Next next) throws IOException {
        if (next instanceof Next.Menu) {
            Next chosen =
                    frontend.showHome(source.home(Optional.ofNullable(game).map(CurrentGame::view), preferences));
            if (!asksForTheOpenGame(chosen)) {
                driver.dropPilot();
            }
            return chosen;
        } else if (next instanceof Next.Today) {
            return new Next.Daily(source.todaysDaily());
        } else if (next instanceof Next.Lessons lessons) {
            return new Tutor(frontend, preferences, debug).teach(lessons.first());
        } else if (!asksForTheOpenGame(next)) {
            SavedGame start = source.find(next, Optional.ofNullable(game).map(CurrentGame::saved));
            GameView.Origin last = game != null && (next instanceof Next.SameCave || next instanceof Next.Back)
                    ? game.view().origin()
                    : null;
            open(
                    start,
                    last == null ? Optional.empty() : last.caveFile(),
                    last == null ? !(next instanceof Next.Continue) : last.isDealt());
        } else if (frontend.hasHome()) {
            frontend.begin(openGame(), driver.isOnAutopilot());
        }
        return playOpenGame();
    }

    /** Tells the player why a game cannot be opened, and returns where to go then. */
    private Next after(IOException cannotOpen) throws IOException {
        if (game == null && !frontend.hasHome()) {
            throw cannotOpen;
        }
        frontend.warn(Text.cause(cannotOpen) + ".");
        return frontend.hasHome() ? new Next.Menu() : new Next.Continue(Optional.empty());
    }

    private void open(SavedGame start, Optional<Path> caveFile, boolean isDealt) {
        boolean newcomer = !preferences.isDone(1)
                && saver.folder().isPresent()
                && !saver.folder().get().hasGames();
        GameView.Origin origin =
                new GameView.Origin(caveFile, isDealt, Optional.empty(), debug, driver.pilotArguments(), newcomer);
        CurrentGame opened = new CurrentGame(start, origin, saver, preferences);
        game = opened;
        frontend.begin(opened, driver.isOnAutopilot());
        if (debug) {
            opened.noteHelp(Help.DEBUG);
        }
        if (driver.isOnAutopilot()) {
            opened.noteHelp(Help.AUTO);
        } else if (isDealt && start.options().puzzle().isEmpty()) {
            preferences.setSize(start.journal().size());
        } else if (isDealt && start.options().day().isEmpty()) {
            preferences.setLevel(start.options().puzzle().orElseThrow().level());
        }
    }

    private Next playOpenGame() {
        return driver.finish(openGame().play(driver, driver::chooser));
    }

    private CurrentGame openGame() {
        return Objects.requireNonNull(game, "no game is open");
    }

    private boolean asksForTheOpenGame(Next next) {
        if (next instanceof Next.Daily daily && game != null) {
            return !game.view().journal().isOver()
                    && game.view().options().puzzle().equals(Optional.of(daily.puzzle()));
        }
        return next instanceof Next.Continue wanted && wanted.record().isEmpty();
    }
}
