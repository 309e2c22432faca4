package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import wumpus.grid.coach.Dealer;
import wumpus.grid.coach.Pilot;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

/** One person's games, one after another. */
public final class Session implements AutoCloseable {
    private final Frontend frontend;
    private final Driver driver;
    private final Saver saver;
    private final GameSource source;
    private final boolean debug;
    private boolean hasHadLessons;

    /**
     * Prepares a session, which will close the front end and the saver.
     *
     * @param pilot who plays until the player takes over
     * @param debug whether the cave is shown
     */
    public Session(Frontend frontend, Optional<Pilot> pilot, Saver saver, boolean debug) {
        this.frontend = frontend;
        this.debug = debug;
        driver = new Driver(frontend, pilot);
        this.saver = saver;
        saver.join(frontend, driver::isOnAutopilot);
        source = new GameSource(saver, frontend, () -> !debug && !driver.isOnAutopilot());
    }

    /**
     * Plays on from the daily that the options name.
     *
     * @throws IOException if it is open in another window
     */
    public void playDaily(GameOptions options) throws IOException {
        play(source.firstDaily(options), Optional.empty());
    }

    /** Plays on from a lesson. The last one leads to today's daily. */
    public void learn(int firstLesson, GameOptions options) throws IOException {
        driver.dropPilot();
        hasHadLessons = true;
        if (new Tutor(frontend, debug).teach(firstLesson)) {
            playDaily(options.with(source.dailyFor(new Next.Daily(false))));
        }
    }

    /** Plays on from a first game, whose cave may have been drawn in a file. */
    public void play(SavedGame first, Optional<Path> caveFile) throws IOException {
        BooleanSupplier firstIsDealt = caveFile.isPresent() ? () -> false : isDealt(first);
        OpenGame game = open(first, caveFile, firstIsDealt);
        for (Next next = play(game); !(next instanceof Next.Quit); next = play(game)) {
            if (next instanceof Next.Lessons) {
                saver.next();
                learn(1, game.view().options());
                return;
            }
            if (asksForTheGameInPlay(next, game.view())) {
                continue;
            }
            try {
                SavedGame start = source.after(game.saved(), next);
                game = start.deal().layout().equals(first.deal().layout())
                        ? open(start, caveFile, firstIsDealt)
                        : open(start, Optional.empty(), () -> true);
            } catch (IOException inAnotherWindow) {
                frontend.warn(Text.cause(inAnotherWindow) + ".");
            }
        }
    }

    @Override
    public void close() {
        frontend.close();
        saver.close();
    }

    /** A record does not say whether its cave was dealt or drawn. Dealing is slow, so it is done during play. */
    private static BooleanSupplier isDealt(SavedGame game) {
        if ((!game.hasBegun() && game.help().isEmpty()) || game.options().day().isPresent()) {
            return () -> true;
        }
        return CompletableFuture.supplyAsync(
                        () -> Dealer.deal(game.journal().size(), game.deal().seed(), game.options())
                                .layout()
                                .equals(game.deal().layout()))
                .exceptionally(rulesChanged -> false)::join;
    }

    private OpenGame open(SavedGame start, Optional<Path> caveFile, BooleanSupplier isDealt) {
        boolean newcomer = !hasHadLessons
                && saver.folder().isPresent()
                && !saver.folder().get().hasGames();
        OpenGame game = new OpenGame(
                start,
                new GameView.Origin(caveFile, isDealt, Optional.empty(), debug, driver.pilotArguments(), newcomer),
                saver);
        frontend.begin(game, driver.isOnAutopilot());
        if (debug) {
            game.noteHelp(Help.DEBUG);
        }
        if (driver.isOnAutopilot()) {
            game.noteHelp(Help.AUTO);
        }
        return game;
    }

    private Next play(OpenGame game) {
        return driver.finish(game.play(driver));
    }

    private boolean asksForTheGameInPlay(Next next, GameView game) {
        return next instanceof Next.Daily today
                && !game.journal().isOver()
                && game.options().puzzle().equals(Optional.of(source.dailyFor(today)));
    }
}
