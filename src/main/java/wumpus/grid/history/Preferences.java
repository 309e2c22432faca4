package wumpus.grid.history;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import wumpus.grid.player.Level;
import wumpus.grid.player.Rules;
import wumpus.grid.store.LockedFile;
import wumpus.text.Text;
import wumpus.text.TextFile;

/**
 * The player's choices and finished lessons, in one properties file. A setting that is missing or damaged has its
 * default. If the file cannot be saved, a choice lasts until the program ends.
 */
public final class Preferences {
    private final Optional<Path> file;
    private final Properties values = new Properties();

    /** Reads the settings in a folder. With no folder, nothing is read or written. */
    public Preferences(Optional<StateFolder> folder) {
        file = folder.isPresent() ? Optional.of(folder.get().path().resolve("settings.properties")) : Optional.empty();
        try {
            for (String line : lines()) {
                values.putAll(parse(line));
            }
        } catch (IOException unreadable) {
            // The defaults apply.
        }
    }

    public boolean showsCandidates() {
        return get("candidates").equals("on");
    }

    public void showCandidates(boolean on) {
        set("candidates", on ? "on" : "off", on != showsCandidates());
    }

    /** Tells whether line mode draws the map. */
    public boolean showsMap() {
        return !get("map").equals("off");
    }

    public void showMap(boolean on) {
        set("map", on ? "on" : "off", on != showsMap());
    }

    /** Returns the size of the last classic game. */
    public int size() {
        return (int)
                Text.wholeNumber(get("size"), Rules.MIN_SIZE, Rules.MAX_SIZE).orElse(6);
    }

    public void setSize(int size) {
        set("size", String.valueOf(size), size != size());
    }

    /** Returns the level of the last puzzle that was not a daily. */
    public Level level() {
        return Text.constant(get("level"), Level.values()).orElse(Level.EASY);
    }

    public void setLevel(Level level) {
        set("level", Text.word(level), level != level());
    }

    public boolean isDone(int lesson) {
        return get("lesson" + lesson).equals("done");
    }

    public void setDone(int lesson) {
        set("lesson" + lesson, "done", !isDone(lesson));
    }

    private String get(String name) {
        return values.getProperty(name, "").strip();
    }

    private void set(String name, String value, boolean isNew) {
        values.setProperty(name, value);
        if (isNew && file.isPresent()) {
            try {
                // Another window may have changed other lines.
                StringBuilder text = new StringBuilder();
                for (String line : lines()) {
                    if (!parse(line).containsKey(name)) {
                        text.append(line).append('\n');
                    }
                }
                LockedFile.save(file.get(), text + name + "=" + value + "\n");
            } catch (IOException notSaved) {
                // The file stays as it was.
            }
        }
    }

    private List<String> lines() throws IOException {
        if (file.isEmpty() || !Files.exists(file.get())) {
            return List.of();
        }
        if (!Files.isRegularFile(file.get()) || Files.size(file.get()) > TextFile.MEGABYTE) {
            throw new IOException("not a file of settings");
        }
        return TextFile.read(Files.readAllBytes(file.get())).lines().toList();
    }

    /** Returns the setting on a line, in lower case. A comment or a damaged line has none. */
    private static Properties parse(String line) throws IOException {
        // The settings are ASCII, so any other character was added by an editor.
        String plain = line.replaceAll("[^\t -~]", "").toLowerCase(Locale.ROOT);
        Properties setting = new Properties();
        try {
            setting.load(new StringReader(plain));
        } catch (IllegalArgumentException badEscape) {
            // The other lines still count.
        }
        return setting;
    }
}
