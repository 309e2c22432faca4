package wumpus.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Seeds;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.Frontend;
import wumpus.grid.terminal.Narrator;
import wumpus.grid.terminal.Setting;
import wumpus.grid.terminal.line.LineMode;
import wumpus.grid.terminal.screen.FullScreen;

/** One person's games, one after another, until she quits. */
final class Sitting {
    private final Preferences preferences;
    /** Read by a shutdown hook after Ctrl-C, so it is kept true at every turn. */
    private volatile String partingLine = "";

    /** Prepares a sitting. */
    Sitting(Preferences preferences) {
        this.preferences = preferences;
    }

    /** Plays from a first deal, which came from a cave file if one is given. */
    void play(Deal first, @Nullable Path caveFile) {
        try (Frontend frontend = openFrontend()) {
            Deal deal = first;
            Path source = caveFile;
            while (true) {
                Journal journal = playGame(frontend, deal, source);
                switch (journal.isOver() ? frontend.finish(journal) : Frontend.Next.QUIT) {
                    case SAME_CAVE -> deal = deal.again();
                    case NEW_CAVE -> {
                        deal = Course.deal(deal.layout().size(), Seeds.after(deal.seed()), preferences.fair());
                        source = null;
                    }
                    case QUIT -> {
                        return;
                    }
                }
            }
        }
    }

    private Frontend openFrontend() {
        Supplier<String> parting = () -> partingLine;
        Optional<Frontend> screen = preferences.plain() || !Stdio.isTerminal()
                ? Optional.empty()
                : FullScreen.open(preferences.auto(), parting);
        return screen.isPresent() ? screen.get() : new LineMode(Stdio.in(), Stdio.out(), preferences.auto(), parting);
    }

    private Journal playGame(Frontend frontend, Deal deal, @Nullable Path caveFile) {
        Game game = deal.start();
        int size = deal.layout().size();
        String title = size + "x" + size + (preferences.fair() ? " fair" : "") + "   seed " + deal.seed()
                + (deal.attempt() > 1 ? "   try " + deal.attempt() : "");
        String cave = caveFile == null ? String.valueOf(size) : "--cave " + Shell.quote(caveFile.toString());
        String again = " Same cave: " + Shell.self() + " " + cave + " --seed " + deal.seed()
                + (preferences.fair() ? " --fair" : "");
        frontend.begin(new Setting(title, new GameXray(game), preferences.debug(), preferences.notes()));
        Journal journal = game.journal();
        while (true) {
            partingLine = Narrator.result(journal) + again;
            Optional<Action> action = journal.isOver() ? Optional.empty() : frontend.choose(journal);
            if (action.isEmpty()) {
                return journal;
            }
            journal = game.apply(action.get());
        }
    }

    /** Lets a front end draw the true cave without holding the game. */
    private record GameXray(Game game) implements Setting.Xray {
        @Override
        public char symbolAt(Position room) {
            return game.symbolAt(room);
        }

        @Override
        public boolean wumpusFled() {
            return game.wumpusFled();
        }
    }
}
