package wumpus.grid.terminal.screen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.grid.coach.Pilot;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.StateFolder;
import wumpus.grid.session.Next;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.words.PartingText;

/** A screen of 80x24 that is given its keys beforehand, and keeps every picture. After the last key it is closed. */
final class ScriptedScreen implements Screen {
    private final Deque<Key> keys = new ArrayDeque<>();
    private final Map<Integer, Runnable> events = new HashMap<>();
    private final List<String> frames = new ArrayList<>();
    private Consumer<Picture> inspector = picture -> {};

    /** How long each picture that did not wait for a key was to be shown. */
    final Map<String, Long> flashes = new HashMap<>();

    String clipboard = "";
    private int width = 79;
    private int height = 24;

    ScriptedScreen sized(int columns, int lines) {
        width = columns - 1;
        height = lines;
        return this;
    }

    /** Each character is a key, but for ~, which lets the time run out. */
    ScriptedScreen type(String script) {
        script.chars().forEach(code -> keys.add(new Key(code == '~' ? Key.NONE : code)));
        return this;
    }

    /** Lets something happen while the game waits for the next key. */
    ScriptedScreen then(Runnable event) {
        events.put(frames.size() + keys.size(), event);
        return this;
    }

    /** Hands over each picture at which the game waits, while it can still be drawn. */
    ScriptedScreen inspecting(Consumer<Picture> other) {
        inspector = other;
        return this;
    }

    ScriptedScreen press(Key key) {
        keys.add(key);
        return this;
    }

    /** Plays a session here, and returns its parting text. */
    String play(SavedGame first, Optional<Pilot> pilot, Saver saver) {
        PartingText parting = new PartingText();
        try (Session session =
                new Session(new FullScreen(this, parting), pilot, saver, new Preferences(Optional.empty()), false)) {
            session.play(first, Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return String.join("\n", parting.lines());
    }

    /** Starts at the home screen, with a state folder. */
    String home(StateFolder folder) {
        PartingText parting = new PartingText();
        try (Session session = new Session(
                new FullScreen(this, parting),
                Optional.empty(),
                Saver.in(Optional.of(folder)),
                new Preferences(Optional.of(folder)),
                false)) {
            session.goOn(new Next.Menu());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return String.join("\n", parting.lines());
    }

    /** Returns each picture at which the game waited for a key. */
    List<String> frames() {
        return frames;
    }

    String last() {
        return frames.get(frames.size() - 1);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public Key ask(Picture picture, long millis) {
        if (picture instanceof View view && view.keys().equals(Animations.WALKING)) {
            return new Key(Key.NONE);
        }
        inspector.accept(picture);
        frames.add(String.join("\n", picture.draw(width(), height()).lines()));
        events.getOrDefault(frames.size() - 1, () -> {}).run();
        return keys.isEmpty() ? new Key(Key.CLOSED) : keys.remove();
    }

    @Override
    public boolean flash(Picture picture, long millis) {
        flashes.merge(String.join("\n", picture.draw(width, height).lines()), millis, Long::sum);
        return true;
    }

    @Override
    public void copy(String text) {
        clipboard = text;
    }

    @Override
    public void close() {}
}
