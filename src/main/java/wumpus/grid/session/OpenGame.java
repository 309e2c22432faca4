package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import wumpus.grid.coach.Review;
import wumpus.grid.game.Game;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;

/** One game of a session. After every change it has the game saved, and makes a new view of it. */
final class OpenGame implements CurrentGame {
    /** Saves a game, and says where if it did. */
    interface Saver {
        Optional<GameView.Bookmark> save(SavedGame game);
    }

    private final Game game;
    private final Optional<Path> caveFile;
    private final boolean debug;
    private final Saver saver;
    private final Set<Help> help;

    /** False for a resumed game that is not a puzzle: its record does not keep the help that she took. */
    private final boolean helpKnown;

    private SavedGame saved;

    /** Volatile, because another thread reads it after Ctrl-C. */
    private volatile GameView view;

    OpenGame(SavedGame start, Optional<Path> caveFile, boolean debug, Saver saver) {
        this.caveFile = caveFile;
        this.debug = debug;
        this.saver = saver;
        game = start.replay();
        saved = start.at(game.journal());
        help = start.help();
        helpKnown = !start.hasBegun() || start.options().puzzle().isPresent();
        view = new GameView(saved, game, caveFile, debug, Optional.empty(), Optional.empty());
    }

    @Override
    public GameView view() {
        return view;
    }

    @Override
    public void changeMark(Position room) {
        boolean visited = Visits.of(game.journal()).latest(room).isPresent();
        Optional<Mark> next = Mark.after(Optional.ofNullable(view.marks().get(room)), visited);
        save(saved.with(new Annotation.Marked(game.journal().turn(), room, next)));
    }

    @Override
    public void noteHelp(Help kind) {
        if (help.add(kind) && saved.options().puzzle().isPresent()) {
            save(saved.with(new Annotation.Helped(game.journal().turn(), kind)));
        }
    }

    /** Lets a player act until the game ends or she leaves it. */
    Journal play(Player player) {

        save(saved);
        Journal last = game.play(player, Long.MAX_VALUE, journal -> save(saved.at(journal)));
        if (!last.isOver()) {
            // She may have taken over from the AI, or something may have happened to the file, since the last turn.
            save(saved);
        }
        return last;
    }

    /** Adds to the view how the game was won. */
    void judgeWin(History history) {
        try {
            int risks = Review.of(game.journal()).findings().size();
            Win win = new Win(history.isFirstTry(saved), risks, help, helpKnown, history.streakAfter(saved));
            view = new GameView(saved, game, caveFile, debug, Optional.empty(), Optional.of(win));
        } catch (NoOddsException rulesChanged) {
            // Without odds the risks cannot be counted, so the win is shown with no summary.
        }
    }

    private void save(SavedGame now) {
        saved = now;
        view = new GameView(now, game, caveFile, debug, saver.save(now), Optional.empty());
    }
}
