package wumpus.grid.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import wumpus.grid.coach.Review;
import wumpus.grid.game.Game;
import wumpus.grid.history.History;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;

/**
 * Runs the current game, times it, and saves it after every change. A front end reads its view, reports marks and help
 * to it, and asks it about the streak.
 */
public final class CurrentGame {
    private final Game game;
    private final Saver saver;
    private final Preferences preferences;

    private final Optional<Stopwatch> stopwatch;
    private final Set<Help> help;

    /** False for a resumed game that is not a puzzle: its record does not keep the help that the player took. */
    private final boolean helpKnown;

    private SavedGame saved;

    /** Volatile, because another thread reads it after Ctrl-C. */
    private volatile GameView view;

    /** Opens a game. If it is over already, it is a daily that the player solved earlier. */
    CurrentGame(SavedGame start, GameView.Origin origin, Saver saver, Preferences preferences) {
        this(start.replay(), start, origin, saver, preferences);
    }

    CurrentGame(Game game, SavedGame start, GameView.Origin origin, Saver saver, Preferences preferences) {
        this.saver = saver;
        this.preferences = preferences;
        this.game = game;
        saved = start.at(game.journal());
        help = start.help();
        helpKnown = !start.hasBegun() || isPuzzle();
        // Records before version 3 hold no time, so such a puzzle is not timed.
        boolean timed =
                isPuzzle() && saver.folder().isPresent() && (start.seconds().isPresent() || !start.hasBegun());
        stopwatch = timed
                ? Optional.of(new Stopwatch(
                        saver.folder().orElseThrow().clock(), start.seconds().orElse(0)))
                : Optional.empty();
        view = new GameView(saved, game, origin);
        if (saved.journal().isOver()) {
            judge(true);
        }
    }

    /** Returns the current state. Any thread may call this. */
    public GameView view() {
        return view;
    }

    SavedGame saved() {
        return saved;
    }

    /** Marks a room, or removes its mark. */
    public void mark(Position room, Optional<Mark> mark) {
        save(timed().with(new Annotation.Marked(game.journal().turn(), room, mark)));
    }

    /** Returns the streak that help would end now, or 0. The player must be warned of that first. */
    public int streakAtStake() {
        if (!isPuzzle() || saver.folder().isEmpty() || !help.isEmpty()) {
            return 0;
        }
        PuzzleResult now = saver.resultOf(saved);
        History history = historyWith(Optional.of(now));
        return history.isFirstTry(now) && !history.asCounted(now).isSpoiled() ? history.streak() : 0;
    }

    /** Returns the player's streak, or nothing if this game does not count for it. */
    public OptionalInt streak() {
        return isPuzzle() && saver.folder().isPresent()
                ? OptionalInt.of(new History(saver.recentResults()).streak())
                : OptionalInt.empty();
    }

    /** If the latest risk is the only reason that a win would not be clean, returns the streak that it ended, or 0. */
    public OptionalInt costOfRisk() {
        PuzzleResult now = saver.resultOf(saved);
        History history = historyWith(Optional.of(now));
        boolean wasClean = history.isFirstTry(now)
                && now.risks() == 1
                && help.isEmpty()
                && history.asCounted(now).help().isEmpty();
        return wasClean ? OptionalInt.of(history.streakEndedBy(now)) : OptionalInt.empty();
    }

    public Preferences preferences() {
        return preferences;
    }

    public void noteHelp(Help kind) {
        if (help.add(kind) && isPuzzle() && !saved.journal().isOver()) {
            save(timed().with(new Annotation.Helped(game.journal().turn(), kind)));
        }
    }

    /** Lets a player act until the game ends or is left. */
    Journal play(Player player, Supplier<Chooser> chooser) {
        if (saved.journal().isOver()) {
            return saved.journal();
        }
        // Time on the home screen is not solving time.
        stopwatch.ifPresent(Stopwatch::skip);
        save(timed());
        Journal last = game.play(player, Long.MAX_VALUE, journal -> {
            view.noteChooser(journal.turn(), chooser.get());
            save(timed().at(journal));
        });
        if (last.isOver()) {
            judge(false);
        } else {
            // The player may have taken over from the AI, or something may have happened to the file, since the last
            // turn.
            save(timed());
        }
        return last;
    }

    private boolean isPuzzle() {
        return saved.options().puzzle().isPresent();
    }

    private History historyWith(Optional<PuzzleResult> live) {
        List<PuzzleResult> results = new ArrayList<>(saver.listing().results());
        live.ifPresent(results::add);
        return new History(results);
    }

    /** Adds a finished game to the list of results. Then adds the win, the streak and the days in a row to the view. */
    private void judge(boolean solvedEarlier) {
        Optional<PuzzleResult> live =
                isPuzzle() && !solvedEarlier ? Optional.of(saver.resultOf(saved)) : Optional.empty();
        History history = historyWith(live);
        Optional<PuzzleResult> result =
                solvedEarlier ? history.firstWin(saved.options().puzzle().orElseThrow()) : live.map(history::asCounted);
        // The streak and the days are shown only if this game is saved, and so counts for them.
        Optional<PuzzleResult> kept = result.filter(any -> solvedEarlier || view.isSaved());
        Optional<DailySummary> daily = kept.filter(any ->
                        saved.options().day().isPresent() && saver.folder().isPresent())
                .map(own -> DailySummary.of(own, history, solvedEarlier, saver.now()));
        Optional<Win> win = Optional.empty();
        try {
            if (saved.journal().isWon()) {
                win = Optional.of(new Win(
                        result.map(history::isFirstTry).orElse(saved.deal().attempt() == 1),
                        result.map(PuzzleResult::risks)
                                .orElseGet(
                                        () -> Review.of(saved.journal()).risks().size()),
                        result.map(PuzzleResult::help).orElse(help),
                        helpKnown,
                        kept.stream().mapToInt(history::streakAfter).findFirst()));
            }
        } catch (NoOddsException rulesChanged) {
            // Without odds the risks cannot be counted, so the win is shown with no summary.
        }
        view = view.judged(win, daily);
    }

    /** Returns the game as it was last saved, with the time until now. */
    private SavedGame timed() {
        if (stopwatch.isEmpty()) {
            return saved;
        }
        int seconds = stopwatch.get().seconds();
        return seconds == saved.seconds().orElse(-1)
                ? saved
                : saved.with(new Annotation.Timed(saved.journal().turn(), seconds));
    }

    private void save(SavedGame now) {
        saved = now;
        view = view.at(now, saver.save(now));
    }
}
