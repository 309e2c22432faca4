package wumpus.grid.terminal.words;

import wumpus.grid.player.GameOptions;
import wumpus.grid.session.GameView;
import wumpus.text.Text;

/** The titles of games. */
public final class Captions {
    private Captions() {}

    /** Returns the words for a game's cave, such as "6x6   seed 4821". */
    public static String title(GameView game) {
        if (game.exercise().isPresent()) {
            return new LessonText(game.exercise().get()).title();
        }
        int size = game.journal().size();
        GameOptions options = game.options();
        String kind = options.puzzle().isPresent()
                ? " " + Text.word(options.puzzle().get().level())
                : options.fair() ? " fair" : "";
        String source = options.day().isPresent() ? "daily " + options.day().get() : "seed " + game.seed();
        return size + "x" + size + kind + "   " + source
                + (game.leaps().isPresent() ? "   " + Text.count(game.leaps().getAsInt(), "leap") : "")
                + (game.attempt() > 1 ? "   try " + game.attempt() : "");
    }
}
