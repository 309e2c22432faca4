package wumpus.cli;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Seeds;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.store.BadFileException;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.SavedGame;
import wumpus.grid.store.StateFolder;
import wumpus.grid.terminal.Frontend;
import wumpus.grid.terminal.Narrator;
import wumpus.grid.terminal.Setting;
import wumpus.grid.terminal.line.LineMode;
import wumpus.grid.terminal.screen.FullScreen;

/** One person's games, one after another, until she quits. */
final class Sitting {
    private final Preferences preferences;
    private final Recorder recorder;

    /** Read by a shutdown hook after Ctrl-C, so it is kept true at every turn. */
    private volatile String partingLine = "";

    /** Prepares a sitting, which will close the recorder. */
    Sitting(Preferences preferences, Recorder recorder) {
        this.preferences = preferences;
        this.recorder = recorder;
    }

    /** Returns the state folder if a person is at a terminal. Pipes write nothing unasked. */
    static @Nullable StateFolder autosaveFolder() {
        try {
            return Stdio.isTerminal() ? StateFolder.ofUser() : null;
        } catch (BadFileException e) {
            Stdio.complain("cannot save to " + e.getMessage());
            return null;
        }
    }

    /** Names a game's cave, such as "6x6   seed 4821". */
    static String title(SavedGame game) {
        Deal deal = game.deal();
        int size = deal.layout().size();
        return size + "x" + size + (game.fair() ? " fair" : "") + "   seed " + deal.seed()
                + (deal.attempt() > 1 ? "   try " + deal.attempt() : "");
    }

    /** Plays on from a first game. {@code cave} is the arguments that name its cave again, or empty if none do. */
    void play(SavedGame first, String cave) {
        try (recorder;
                Frontend frontend = openFrontend()) {
            SavedGame game = first;
            String source = cave;
            while (true) {
                Journal journal = playGame(frontend, game, source);
                Deal deal = game.deal();
                switch (journal.isOver() ? frontend.finish(journal) : Frontend.Next.QUIT) {
                    case SAME_CAVE -> deal = deal.again();
                    case NEW_CAVE -> {
                        deal = Course.deal(journal.size(), Seeds.after(deal.seed()), game.fair());
                        source = String.valueOf(journal.size());
                    }
                    case QUIT -> {
                        return;
                    }
                }
                game = SavedGame.fresh(deal, game.fair(), game.notes());
            }
        }
    }

    private Frontend openFrontend() {
        Supplier<String> parting = () -> partingLine;
        Optional<Frontend> screen = preferences.plain() || !Stdio.isTerminal()
                ? Optional.empty()
                : FullScreen.open(preferences.auto(), parting);
        if (screen.isPresent()) {
            return screen.get();
        }
        Frontend lines = new LineMode(Stdio.in(), Stdio.out(), Stdio::complain, preferences.auto(), parting);
        if (Stdio.isTerminal()) {
            // Ctrl-C leaves the parting line here too, as it does on the full screen.
            Runtime.getRuntime().addShutdownHook(new Thread(lines::close));
        }
        return lines;
    }

    private Journal playGame(Frontend frontend, SavedGame saved, String cave) {
        Game game = saved.replay();
        String again = cave.isEmpty()
                ? ""
                : " Same cave: " + Shell.self() + " " + cave + " --seed "
                        + saved.deal().seed() + (saved.fair() ? " --fair" : "");
        frontend.begin(new Setting(title(saved), new GameXray(game), preferences.debug(), saved.notes(), saved.fair()));
        Player keeping = journal -> {
            keep(saved.at(journal), frontend, again);
            return frontend.choose(journal);
        };
        Journal last = game.play(keeping, Long.MAX_VALUE);
        keep(saved.at(last), frontend, again);
        return last;
    }

    /** Saves a game as it stands, and makes the parting line true of it. */
    private void keep(SavedGame game, Frontend frontend, String again) {
        if (recorder.isNamed() || !frontend.isOnAutopilot()) {
            recorder.keep(game).ifPresent(frontend::warn);
        }
        partingLine = Narrator.result(game.journal()) + (game.journal().isOver() ? "" : howToResume()) + again;
    }

    private String howToResume() {
        return recorder.file()
                .map(file -> " Go on: " + Shell.self() + " resume"
                        + (recorder.isNamed() ? " " + Shell.quote(file.toString()) : "") + "  ")
                .orElse("");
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
