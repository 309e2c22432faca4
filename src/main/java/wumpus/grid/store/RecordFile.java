package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A record as it was read.
 *
 * @param games its games, oldest first
 * @param end where and how to go on writing
 */
public record RecordFile(Path path, List<SavedGame> games, End end) {
    /**
     * The end of a record's last complete turn. Anything after it is a torn line.
     *
     * @param offset in bytes
     * @param midLine whether that turn lacks its newline
     * @param fileSize the size of the whole file when it was read
     */
    record End(long offset, boolean midLine, long fileSize, Charset charset, String newline) {
        static final End OF_NEW_FILE = new End(0, false, 0, UTF_8, "\n");
    }

    /** Reads a record and checks it by replaying it, or says what is wrong with it. The file is not changed. */
    public static RecordFile read(Path path) throws BadFileException {
        byte[] bytes = TextFile.read(path, Notation.MAX_MEGABYTES);
        // In Latin-1 each byte is a character, so a place in the text is a place in the file.
        Charset charset = TextFile.utf16(bytes).orElse(ISO_8859_1);
        String text = new String(bytes, charset);
        RecordParser parser = new RecordParser(path.toString(), text);
        List<SavedGame> games = parser.games();
        // A cut between CR and LF leaves half a line ending, which is written again.
        int whole = parser.wholeLength() - (text.startsWith("\r", parser.wholeLength() - 1) ? 1 : 0);
        return new RecordFile(
                path,
                games,
                new End(
                        charset.equals(ISO_8859_1) ? whole : 2L * whole,
                        whole > 0 && text.charAt(whole - 1) != '\n',
                        bytes.length,
                        charset,
                        text.contains("\r\n") ? "\r\n" : "\n"));
    }

    /** Returns the last game, if it is not over. */
    public Optional<SavedGame> unfinished() {
        return games.isEmpty()
                ? Optional.empty()
                : Optional.of(games.get(games.size() - 1))
                        .filter(game -> !game.journal().isOver());
    }
}
