package wumpus.grid.session;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import wumpus.grid.coach.Review;
import wumpus.grid.game.Game;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.Past;
import wumpus.grid.store.PuzzleResult;
import wumpus.grid.store.SavedGame;

/** One game of a session. After every change it has the game saved, and makes a new view of it. */
final class OpenGame implements CurrentGame {
    private final Game game;
    private final Saver saver;

    private final Optional<Stopwatch> stopwatch;
    private final Set<Help> help;

    /** False for a resumed game that is not a puzzle: its record does not keep the help that the player took. */
    private final boolean helpKnown;

    private SavedGame saved;
    private boolean warnedOfHelp;

    /** Volatile, because another thread reads it after Ctrl-C. */
    private volatile GameView view;

    /** Opens a game. If it is over already, it is a daily that she solved earlier. */
    OpenGame(SavedGame start, GameView.Origin origin, Saver saver) {
        this.saver = saver;
        game = start.replay();
        saved = start.at(game.journal());
        help = start.help();
        helpKnown = !start.hasBegun() || isPuzzle();
        // A puzzle that an older release began has no time so far, so it gets none.
        boolean timed =
                isPuzzle() && saver.folder().isPresent() && (start.seconds().isPresent() || !start.hasBegun());
        stopwatch = timed
                ? Optional.of(new Stopwatch(
                        saver.folder().orElseThrow().clock(), start.seconds().orElse(0)))
                : Optional.empty();
        view = new GameView(saved, game, origin);
        if (game.journal().isOver()) {
            judge(true);
        }
    }

    @Override
    public GameView view() {
        return view;
    }

    SavedGame saved() {
        return saved;
    }

    @Override
    public boolean changeMark(Position room) {
        boolean visited = view.hasVisited(room);
        if (isPuzzle() && visited) {
            return false;
        }
        Optional<Mark> next = Mark.after(Optional.ofNullable(view.marks().get(room)), visited);
        save(timed().with(new Annotation.Marked(game.journal().turn(), room, next)));
        return true;
    }

    @Override
    public OptionalInt askForHelp(Help kind) {
        int streak = warnedOfHelp ? 0 : streakAtStake();
        warnedOfHelp = true;
        if (streak > 0) {
            return OptionalInt.of(streak);
        }
        noteHelp(kind);
        return OptionalInt.empty();
    }

    @Override
    public Stats stats() {
        return Stats.of(new History(saver.past().results()), saver.now().toLocalDate());
    }

    void noteHelp(Help kind) {
        if (help.add(kind) && isPuzzle()) {
            save(timed().with(new Annotation.Helped(game.journal().turn(), kind)));
        }
    }

    /** Lets a player act until the game ends or she leaves it. */
    Journal play(Player player) {
        if (game.journal().isOver()) {
            return game.journal();
        }
        save(timed());
        Journal last = game.play(player, Long.MAX_VALUE, journal -> save(timed().at(journal)));
        if (last.isOver()) {
            judge(false);
        } else {
            // She may have taken over from the AI, or something may have happened to the file, since the last turn.
            save(timed());
        }
        return last;
    }

    private boolean isPuzzle() {
        return saved.options().puzzle().isPresent();
    }

    private int streakAtStake() {
        if (!isPuzzle() || saver.folder().isEmpty() || !help.isEmpty()) {
            return 0;
        }
        Past past = saver.past();
        History history = new History(past.results());
        boolean couldBeClean = past.current()
                .map(now -> history.isFirstTry(now) && !now.isSpoiled())
                .orElseGet(() -> history.isNew(saved));
        return couldBeClean ? history.streak() : 0;
    }

    /** Adds to the view how the game was won, with the streak and the days in a row. */
    private void judge(boolean solvedEarlier) {
        Past past = isPuzzle() ? saver.past() : Past.NONE;
        History history = new History(past.results());
        Optional<PuzzleResult> result =
                solvedEarlier ? history.firstWin(saved.options().puzzle().orElseThrow()) : past.current();
        Optional<DailySummary> daily = Optional.empty();
        if (result.isPresent()
                && saved.options().day().isPresent()
                && saver.folder().isPresent()) {
            daily = Optional.of(DailySummary.of(result.get(), history, solvedEarlier, saver.now()));
        }
        view = view.judged(game.journal().isWon() ? win(result, history) : Optional.empty(), daily);
    }

    private Optional<Win> win(Optional<PuzzleResult> result, History history) {
        if (result.isPresent()) {
            return Optional.of(new Win(
                    history.isFirstTry(result.get()),
                    result.get().risks(),
                    help,
                    helpKnown,
                    OptionalInt.of(history.streakAfter(result.get()))));
        }
        try {
            return Optional.of(new Win(
                    saved.deal().attempt() == 1,
                    Review.of(game.journal()).findings().size(),
                    help,
                    helpKnown,
                    OptionalInt.empty()));
        } catch (NoOddsException rulesChanged) {
            // Without odds the risks cannot be counted, so the win is shown with no summary.
            return Optional.empty();
        }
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
