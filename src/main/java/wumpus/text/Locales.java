package wumpus.text;

import java.io.File;
import java.nio.file.InvalidPathException;

/** Reports file names that the system's locale cannot encode, such as names with accents under {@code LC_ALL=C}. */
public final class Locales {
    private Locales() {}

    /** Returns advice to add to a message if the system's locale could not decode a name. Otherwise returns "". */
    public static String localeAdvice(String name) {
        return name.indexOf('\ufffd') < 0 ? "" : "; " + cannotSpell(name);
    }

    /** Says that the locale cannot encode a name, and what to do about it. */
    public static String cannotSpell(String name) {
        return "the locale (" + System.getProperty("sun.jnu.encoding") + ") cannot spell "
                + Text.quote(name.replace('\ufffd', '?')) + ", so set one that can, such as LC_ALL=C.UTF-8";
    }

    /** Throws {@link InvalidPathException} if a file's name has lost letters because of the locale. */
    public static void checkLocale(String name) {
        if (name.indexOf('\ufffd') >= 0 && limitsFileNames()) {
            throw new InvalidPathException(name, "the locale cannot spell it");
        }
    }

    /** Tells whether the locale cannot encode some characters in file names. On Windows it always can. */
    public static boolean limitsFileNames() {
        return File.separatorChar == '/'
                && !System.getProperty("sun.jnu.encoding", "").equals("UTF-8");
    }
}
