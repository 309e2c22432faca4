package wumpus.tooling.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.transport.Failure;
import wumpus.transport.LinkException;

/** A link whose other side says a fixed text, in the given pieces, and hears everything. */
public final class PieceLink extends StreamLink {
    private final Deque<byte[]> pieces = new ArrayDeque<>();

    public PieceLink(OutputStream heard, String... pieces) {
        super(heard, () -> {}, System::nanoTime);
        Stream.of(pieces).forEach(piece -> this.pieces.add(piece.getBytes(UTF_8)));
    }

    @Override
    Optional<byte[]> read(long nanos) {
        return Optional.ofNullable(pieces.poll());
    }

    @Override
    LinkException ended() {
        return fault(Failure.Cause.EXITED, "has no more to say");
    }
}
