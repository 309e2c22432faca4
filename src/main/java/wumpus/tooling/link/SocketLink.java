package wumpus.tooling.link;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import wumpus.text.Text;
import wumpus.transport.Failure;
import wumpus.transport.Link;
import wumpus.transport.LinkException;

/** A link over TCP. */
public final class SocketLink extends StreamLink {
    private final Socket socket;
    private final byte[] buffer = new byte[4096];

    private SocketLink(Socket socket) throws IOException {
        super(socket.getOutputStream(), () -> IOUtils.closeQuietly(socket), System::nanoTime);
        this.socket = socket;
    }

    /** Connects, waiting no longer than the given time. */
    public static Link connect(String host, int port, Duration timeout) throws IOException {
        Socket socket = new Socket();
        try {
            socket.connect(new InetSocketAddress(host, port), (int) timeout.toMillis());
            socket.setTcpNoDelay(true);
            return new SocketLink(socket);
        } catch (IOException e) {
            IOUtils.closeQuietly(socket);
            String cause = e instanceof UnknownHostException ? "no such host" : Text.cause(e);
            throw new IOException("cannot connect to " + host + " port " + port + ": " + cause, e);
        }
    }

    @Override
    Optional<byte[]> read(long nanos) {
        try {
            socket.setSoTimeout((int) TimeUnit.NANOSECONDS.toMillis(nanos) + 1);
            int count = socket.getInputStream().read(buffer);
            return count < 0 ? Optional.empty() : Optional.of(Arrays.copyOf(buffer, count));
        } catch (SocketTimeoutException silent) {
            return Optional.of(NOTHING_YET);
        } catch (IOException reset) {
            return Optional.empty();
        }
    }

    @Override
    LinkException ended() {
        return fault(Failure.Cause.EXITED, "closed the connection");
    }

    @Override
    public void close() {
        super.close();
        IOUtils.closeQuietly(socket);
    }
}
