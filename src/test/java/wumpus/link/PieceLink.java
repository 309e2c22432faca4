package wumpus.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/** A link whose other side says a fixed text, in the given pieces, and hears everything. */
public final class PieceLink extends StreamLink {
    private final Deque<InputStream> pieces = new ArrayDeque<>();

    public PieceLink(OutputStream heard, String... pieces) {
        super(heard, () -> {});
        Stream.of(pieces).forEach(piece -> this.pieces.add(new ByteArrayInputStream(piece.getBytes(UTF_8))));
    }

    @Override
    int read(byte[] into, long nanos) throws IOException {
        while (!pieces.isEmpty() && pieces.peek().available() == 0) {
            pieces.remove();
        }
        return pieces.isEmpty() ? -1 : pieces.peek().read(into);
    }

    @Override
    String departure() {
        return "has no more to say";
    }
}
