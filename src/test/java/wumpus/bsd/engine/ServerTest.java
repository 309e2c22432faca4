package wumpus.bsd.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import wumpus.Fuzz;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.tooling.link.SocketLink;
import wumpus.transport.Link;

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
            Dice dice = new SplitMix(1);
            boolean won = hunt.play(Strategy.RANDOM.hunter(dice), Experience.DEBIAN, dice, Optional.empty())
                    .loss()
                    .isEmpty();
            assertThat(log.take()).contains((won ? 1 : 0) + " won of 1");
        }
        try (Link link = connect()) {
            link.send("n", PATIENCE);
            link.receive(List.of("(m-s) "), PATIENCE);
        }
        assertThat(log.take()).contains("left the game", " won of 2");
    }

    @Test
    void eachNameHasItsOwnTallyAndPlaysTheSameSeeds() throws Exception {
        start(PATIENCE);
        List<String> rooms = new ArrayList<>();
        for (String answer : List.of("n ada", "no  ada ", "n b\033ob")) {
            try (Link link = connect()) {
                link.send(answer, PATIENCE);
                rooms.add(link.receive(List.of("(m-s) "), PATIENCE));
            }
            rooms.add(log.take());
        }
        assertThat(rooms)
                .containsSubsequence(
                        "ada left the game; 0 won of 1",
                        "ada left the game; 0 won of 2",
                        "bob left the game; 0 won of 1");
        assertThat(rooms.get(0)).isEqualTo(rooms.get(4)).isNotEqualTo(rooms.get(2));
    }

    @Test
    void oneLuckyGameDoesNotLeadAndAGameInProgressIsNotLost() throws Exception {
        start(PATIENCE);
        Standings standings = new Standings(OptionalLong.empty());
        standings.end(standings.begin("lucky", "127.0.0.1").client(), Result.WON);
        for (int game = 0; game < 20; game++) {
            standings.end(
                    standings.begin(game % 2 == 0 ? "Ada" : "ADA", "127.0.0.1").client(),
                    game < 15 ? Result.WON : Result.FELL);
        }
        standings.begin("ada", "127.0.0.1");

        assertThat(standings.ranked())
                .containsExactly(new Standings.Score("Ada", 21, 20, 15), new Standings.Score("lucky", 1, 1, 1));
    }

    @Test
    void namesAreBoundedInLengthAndNumberAndFitToPrint() throws Exception {
        start(PATIENCE);
        Standings standings = new Standings(OptionalLong.empty());
        Fuzz.mutants("Ada Lovelace, of the Analytical Engine", 4_000)
                .forEach(name -> standings.begin(name, "127.0.0.1"));
        assertThat(standings.ranked()).hasSize(1_001).allSatisfy(score -> {
            Fuzz.assertFitToPrint(score.client());
            assertThat(score.client().codePoints().count()).isLessThanOrEqualTo(32);
        });
    }

    @Test
    void anIdleClientIsDroppedWithAReason() throws Exception {
        start(Duration.ofMillis(100));
        try (Link link = connect()) {
            assertThat(link.receive(List.of("Goodbye."), PATIENCE)).contains("idle");
        }
    }

    @Test
    void blankLinesCannotHoldASeatPastTheLimitOfAGame() throws Exception {
        start(new Server.Limits(PATIENCE, Duration.ofMillis(200)));
        try (Link link = connect()) {
            link.send("n", PATIENCE);
            String reply = "";
            while (!reply.endsWith("Goodbye.")) {
                link.send("", PATIENCE);
                reply = link.receive(List.of("(m-s) ", "Goodbye."), PATIENCE);
            }
            assertThat(reply).contains("time limit");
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
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()),
                        new Server.Limits(PATIENCE, PATIENCE)))
                .hasMessageContainingAll("cannot listen on ", " port " + server.port(), "in use");
    }

    private void start(Duration idleLimit) throws IOException {
        start(new Server.Limits(idleLimit, PATIENCE));
    }

    private void start(Server.Limits limits) throws IOException {
        server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), limits);
        BiConsumer<Result, Standings.Score> listener = (result, score) ->
                log.add(score.client() + " " + result.phrase() + "; " + score.wins() + " won of " + score.games());
        new Thread(() -> server.serve(new Standings(OptionalLong.of(1)), listener, () -> true)).start();
    }

    private Link connect() throws IOException {
        return SocketLink.connect("127.0.0.1", server.port(), PATIENCE);
    }
}
