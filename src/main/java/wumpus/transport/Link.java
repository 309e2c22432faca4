package wumpus.transport;

import java.time.Duration;
import java.util.List;

/** A text connection to another program. Only one thread uses it at a time. */
public interface Link extends AutoCloseable {
    /** Sends a line, waiting no longer than the given time for the other side to take it. */
    void send(String line, Duration timeout) throws LinkException;

    /** Returns the text up to and including the first of some endings, without carriage returns. */
    String receive(List<String> endings, Duration timeout) throws LinkException;

    /** Says what the other side did, such as "closed the connection", and quotes its last text if that helps. */
    default String explain(LinkException fault) {
        return String.valueOf(fault.getMessage());
    }

    /** Closes the connection, and ends any process that was started. */
    @Override
    void close();
}
