package wumpus.link;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A line of talk with another program. One thread uses it at a time. */
public interface Link extends AutoCloseable {
    /** Sends a line, waiting no longer than the given time for the other side to take it. */
    void send(String line, Duration patience) throws LinkException;

    /** Returns the text up to and including the first of some endings, without carriage returns. */
    String receive(List<String> endings, Duration patience) throws LinkException;

    /** Words a fault of this link to continue a sentence about the other side, with its last words if it has gone. */
    default String explain(LinkException fault) {
        return String.valueOf(fault.getMessage());
    }

    /** Hangs up, and ends any process that was started. */
    @Override
    void close();

    /** A way to get a fresh link. */
    interface Opener {
        /** Starts the program or makes the connection. */
        Link open() throws IOException;
    }
}
