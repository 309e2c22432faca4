package wumpus.grid.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Writes one game to a file of its own. It has the game listed when it is first saved, when it ends, and when the
 * player leaves it.
 */
final class OwnFile implements Recorder {
    private final RecordWriter writer;
    private final boolean named;
    private final Optional<StateFolder> folder;

    private boolean changedSinceListed;

    OwnFile(RecordWriter writer, boolean named, Optional<StateFolder> folder) {
        this.writer = writer;
        this.named = named;
        this.folder = folder;
    }

    @Override
    public void keep(SavedGame game) throws IOException {
        boolean isNew = !writer.hasFile();
        writer.write(game);
        changedSinceListed = true;
        if (game.journal().isOver()) {
            updateList();
            folder.ifPresent(StateFolder::prune);
        } else if (isNew && game.options().puzzle().isPresent()) {
            updateList();
        }
    }

    @Override
    public Optional<Path> path() {
        return Optional.of(writer.path());
    }

    @Override
    public boolean isNamed() {
        return named;
    }

    @Override
    public Optional<StateFolder> folder() {
        return folder;
    }

    @Override
    public Past past() {
        return updateList();
    }

    @Override
    public Recorder next() {
        close();
        return Recorder.in(folder);
    }

    @Override
    public void close() {
        if (changedSinceListed) {
            updateList();
        }
        writer.close();
    }

    /** Brings the folder's list of results up to date, and returns what it says. */
    private Past updateList() {
        changedSinceListed = false;
        return folder.isPresent() ? folder.get().past(writer) : Past.NONE;
    }
}
