package wumpus.cli;

import java.util.Optional;
import picocli.CommandLine.Option;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.Session;
import wumpus.grid.store.Recorder;
import wumpus.grid.terminal.line.LineMode;
import wumpus.grid.terminal.screen.FullScreen;

/** The flags that choose how a game looks. A record holds neither. */
final class DisplayOptions {
    @Option(names = "--debug", description = "Show the whole cave, and whether the Wumpus fled.")
    private boolean debug;

    @Option(names = "--plain", description = "Use typed lines, not the full screen.")
    private boolean plain;

    /** Opens a session on the full screen or, failing that, in line mode. With {@code auto} the AI plays. */
    Session open(Recorder recorder, boolean auto) {
        Optional<Frontend> screen = plain ? Optional.empty() : FullScreen.open(auto);
        return new Session(screen.isPresent() ? screen.get() : LineMode.open(auto), recorder, debug);
    }
}
