package wumpus.cli;

import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Option;
import wumpus.console.Stdio;
import wumpus.console.Terminals;
import wumpus.grid.coach.Pilot;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.StateFolder;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.Next;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.terminal.line.LineMode;
import wumpus.grid.terminal.screen.FullScreen;

/** The options that choose how a game looks. They are not saved in a record. */
final class DisplayOptions {
    @Option(names = "--debug", description = "Show the whole cave, and whether the Wumpus fled.")
    private boolean debug;

    @Option(names = "--plain", description = "Use typed lines, not the full screen.")
    private boolean plain;

    /** Opens a session on the full screen or, if that is not possible, in line mode. */
    Session open(Stdio stdio, Saver saver, Optional<Pilot> pilot) {
        Optional<Frontend> screen = plain ? Optional.empty() : FullScreen.open(stdio);
        Preferences preferences = new Preferences(NewGameOptions.stateFolder(stdio, problem -> {}));
        return new Session(screen.isPresent() ? screen.get() : LineMode.open(stdio), pilot, saver, preferences, debug);
    }

    /** Opens the home screen, and plays on from there. Returns false at once if there is no full screen. */
    static boolean playFromHome(Stdio stdio) throws IOException {
        if (!Terminals.mayDraw(stdio)) {
            return false;
        }
        Optional<StateFolder> folder = NewGameOptions.autosaveFolder(stdio);
        Saver saver = Saver.in(folder);
        saver.listAhead();
        Optional<Frontend> screen = FullScreen.open(stdio);
        if (screen.isPresent()) {
            try (Session session = new Session(screen.get(), Optional.empty(), saver, new Preferences(folder), false)) {
                session.goOn(new Next.Menu());
            }
        }
        return screen.isPresent();
    }

    /** Tells whether the game will be in line mode, as far as can be told before the terminal is opened. */
    boolean isPlain(Stdio stdio) {
        return plain || !Terminals.mayDraw(stdio);
    }
}
