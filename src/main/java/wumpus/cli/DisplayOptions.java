package wumpus.cli;

import java.util.Optional;
import picocli.CommandLine.Option;
import wumpus.console.Stdio;
import wumpus.console.Terminals;
import wumpus.grid.coach.Pilot;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.terminal.line.LineMode;
import wumpus.grid.terminal.screen.FullScreen;

/** The flags that choose how a game looks. A record holds neither. */
final class DisplayOptions {
    @Option(names = "--debug", description = "Show the whole cave, and whether the Wumpus fled.")
    private boolean debug;

    @Option(names = "--plain", description = "Use typed lines, not the full screen.")
    private boolean plain;

    /** Opens a session on the full screen or, failing that, in line mode. */
    Session open(Stdio stdio, Saver saver, Optional<Pilot> pilot) {
        Optional<Frontend> screen = plain ? Optional.empty() : FullScreen.open(stdio);
        return new Session(screen.isPresent() ? screen.get() : LineMode.open(stdio), pilot, saver, debug);
    }

    /** Tells whether the game will be in line mode, as far as can be told before the terminal is opened. */
    boolean isPlain(Stdio stdio) {
        return plain || !Terminals.mayDraw(stdio);
    }
}
