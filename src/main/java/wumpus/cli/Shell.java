package wumpus.cli;

import java.io.File;
import wumpus.text.Text;

/** Writes commands that a person can paste into a shell. */
final class Shell {
    private static final String PLAIN_PUNCTUATION = "-_./:+=,@" + File.separator;

    private Shell() {}

    /** Returns the command that started this program, without its arguments. */
    static String self() {
        String jar = System.getProperty("java.class.path", "");
        boolean alone = jar.endsWith(".jar") && !jar.contains(File.pathSeparator);
        return "java -jar " + (alone ? quote(jar) : "wumpus.jar");
    }

    /** Quotes a word if a shell would otherwise split or expand it. */
    static String quote(String word) {
        String shown = Text.printable(word).replace('\n', ' ');
        boolean plain = shown.chars().allMatch(c -> Character.isLetterOrDigit(c) || PLAIN_PUNCTUATION.indexOf(c) >= 0);
        return plain ? shown : "'" + shown.replace("'", "'\\''") + "'";
    }
}
