package wumpus.grid.terminal.jline;

import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/** A terminal's settings as the game found them, with the line speed, which JLine's own copy resets to zero. */
final class SavedSettings {
    /** Not standard input, which JLine closes before the settings go back for the last time. */
    private static final int STANDARD_OUTPUT = 1;

    private final Terminal terminal;
    private final Attributes attributes;
    private final CLibrary.@Nullable Termios exact;

    SavedSettings(Terminal terminal) {
        this.terminal = terminal;
        this.attributes = terminal.getAttributes();
        this.exact = OSUtils.IS_WINDOWS ? null : exactCopy();
    }

    void restore() {
        if (exact == null) {
            terminal.setAttributes(attributes);
        } else {
            CLibrary.tcsetattr(STANDARD_OUTPUT, CLibrary.TCSANOW, exact);
        }
    }

    private static CLibrary.@Nullable Termios exactCopy() {
        try {
            CLibrary.Termios settings = new CLibrary.Termios();
            return CLibrary.tcgetattr(STANDARD_OUTPUT, settings) == 0 ? settings : null;
        } catch (LinkageError noNativeLibrary) {
            // JLine then works through the stty program, which leaves the speed alone.
            return null;
        }
    }
}
