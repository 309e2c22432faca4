package wumpus.bsd.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.chance.SplitMix;
import wumpus.link.Link;
import wumpus.link.SocketLink;

@Timeout(60)
class ServerTest {
    private static final List<String> PROMPTS = List.of("(y-n) ", "(m-s) ");
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    private Server server;

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void eachResultIsLoggedWithARunningTallyAndLeavingIsALoss() throws Exception {
        start(PATIENCE);
        try (Hunt hunt = new Hunt(connect(), PATIENCE)) {
            boolean won = hunt.play(Strategy.RANDOM, new SplitMix(1), Optional.empty())
                    .loss()
                    .isEmpty();
            assertThat(log.take()).contains((won ? 1 : 0) + " won of 1");
        }
        try (Link link = connect()) {
            link.send("n\nm 21", PATIENCE);
            link.receive(List.of("*Oof!*"), PATIENCE);
        }
        assertThat(log.take()).contains("left the game", " won of 2");
    }

    @Test
    void anIdleClientIsDroppedWithAReason() throws Exception {
        start(Duration.ofMillis(100));
        try (Link link = connect()) {
            assertThat(link.receive(List.of("Goodbye."), PATIENCE)).contains("idle");
        }
    }

    @Test
    void anOverLongLineDropsOnlyItsSender() throws Exception {
        start(PATIENCE);
        try (Link polite = connect();
                Link rude = connect()) {
            rude.send("m".repeat(50_000), PATIENCE);
            assertThat(rude.receive(List.of("Goodbye."), PATIENCE)).contains("4,096");
            polite.receive(PROMPTS, PATIENCE);
            polite.send("n", PATIENCE);
            assertThat(polite.receive(PROMPTS, PATIENCE)).contains("You are in room");
        }
    }

    @Test
    void aPortInUseIsAClearError() throws Exception {
        start(PATIENCE);
        assertThatThrownBy(() -> new Server(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()), PATIENCE, log::add))
                .hasMessageContainingAll("cannot listen on ", " port " + server.port(), "in use");
    }

    private void start(Duration idleLimit) throws IOException {
        server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), idleLimit, log::add);
        new Thread(() -> {
                    try {
                        server.serve(() -> new SplitMix(1));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .start();
    }

    private Link connect() throws IOException {
        return SocketLink.connect("127.0.0.1", server.port(), PATIENCE);
    }
}
