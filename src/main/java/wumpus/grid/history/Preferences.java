package wumpus.grid.history;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import wumpus.grid.player.Level;
import wumpus.grid.player.Rules;
import wumpus.text.Text;

/**
 * The player's choices and finished lessons, in one properties file. A file that is missing, damaged or
 * read-only means the defaults, and then a choice lasts until the program ends.
 */
public final class Preferences {
    private static final int MOST_BYTES = 1 << 20;

    private final Optional<Path> file;
    private final Properties values;

    /** Reads the settings in a folder. With no folder, nothing is read or written. */
    public Preferences(Optional<StateFolder> folder) {
        file = folder.isPresent() ? Optional.of(folder.get().path().resolve("settings.properties")) : Optional.empty();
        values = read();
    }

    public boolean showsCandidates() {
        return values.getProperty("candidates", "").strip().equals("on");
    }

    public void showCandidates(boolean on) {
        set("candidates", on ? "on" : "off", on != showsCandidates());
    }

    /** Tells whether line mode draws the map. */
    public boolean showsMap() {
        return !values.getProperty("map", "").strip().equals("off");
    }

    public void showMap(boolean on) {
        set("map", on ? "on" : "off", on != showsMap());
    }

    /** Returns the size of the last classic game. */
    public int size() {
        return (int) Text.wholeNumber(values.getProperty("size", "6").strip(), Rules.MIN_SIZE, Rules.MAX_SIZE)
                .orElse(6);
    }

    public void setSize(int size) {
        set("size", String.valueOf(size), size != size());
    }

    /** Returns the level of the last puzzle that was no daily. */
    public Level level() {
        return Text.constant(values.getProperty("level", "").strip(), Level.values())
                .orElse(Level.EASY);
    }

    public void setLevel(Level level) {
        set("level", Text.word(level), level != level());
    }

    public boolean isDone(int lesson) {
        return values.getProperty("lesson" + lesson, "").strip().equals("done");
    }

    public void setDone(int lesson) {
        set("lesson" + lesson, "done", !isDone(lesson));
    }

    private void set(String name, String value, boolean isNew) {
        values.setProperty(name, value);
        if (isNew && file.isPresent()) {
            // Another window may have changed other values.
            Properties saved = read();
            saved.setProperty(name, value);
            try {
                Files.createDirectories(Objects.requireNonNull(file.get().getParent()));
                try (Writer out = Files.newBufferedWriter(file.get())) {
                    saved.store(out, null);
                }
            } catch (IOException readOnly) {
                // The choice lasts until the program ends.
            }
        }
    }

    private Properties read() {
        Properties read = new Properties();
        try {
            if (file.isPresent()
                    && Files.isRegularFile(file.get())
                    && Files.isWritable(file.get())
                    && Files.size(file.get()) <= MOST_BYTES) {
                // TextFile would add a tenth to start-up. The settings are ASCII, so other bytes are an editor's.
                String text = new String(Files.readAllBytes(file.get()), US_ASCII);
                read.load(new StringReader(text.replaceAll("[^\\p{Print}\\s]", "")));
            }
            return read;
        } catch (IOException | IllegalArgumentException damaged) {
            return new Properties();
        }
    }
}
