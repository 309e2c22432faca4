package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.bsd.hunter.Hunt;
import wumpus.tooling.link.SocketLink;
import wumpus.transport.Link;

@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class BsdIT {
    private static final String FRESH_WUMP = "examples/fresh-wump";

    @Test
    void bestBeatsTheRealWumpByPipe() throws Exception {
        Jar.need("wump", "faketime");
        assertThat(wins(InProcess.run("", "bsd", "hunt", "--command", FRESH_WUMP, "--games", "100", "--json"), 100))
                .isGreaterThan(58);
    }

    @ParameterizedTest
    // The real program's seeds are random. At the documented rates, each floor fails under once in 100,000 runs.
    @CsvSource({"-r 250, 10, 4", "-t 2, 40, 24", "-t 5, 40, 11", "-h, 40, 8"})
    void itWinsItsShareOfTheRealWumpWithOtherOptions(String options, int games, int fewestWins) throws Exception {
        Jar.need("wump", "faketime");
        assertThat(wins(
                        InProcess.run(
                                "",
                                "bsd",
                                "hunt",
                                "--command",
                                FRESH_WUMP + " " + options,
                                "--games",
                                "" + games,
                                "--json"),
                        games))
                .isGreaterThanOrEqualTo(fewestWins);
    }

    @Test
    void whatAKilledFaketimeLeftBehindDoesNotStopFreshWump() throws Exception {
        Jar.need("wump", "faketime");
        String script = "touch /dev/shm/sem.faketime_sem_$$ /dev/shm/faketime_shm_$$; exec " + FRESH_WUMP;
        assertThat(Jar.finish(new ProcessBuilder("sh", "-c", script).start(), "n\nq\n")
                        .out())
                .contains("You are in room");
    }

    @Test
    void bestBeatsTheRealWumpThroughASocket() throws Exception {
        Jar.need("wump", "faketime");
        ExecutorService threads = Executors.newCachedThreadPool();
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Future<?> relay = threads.submit(() -> relay(listener, threads));
            Result result = InProcess.run(
                    "", "bsd", "hunt", "--connect", "127.0.0.1:" + listener.getLocalPort(), "--games", "30", "--json");
            assertThat(wins(result, 30)).isGreaterThan(11);
            assertThat(relay).isNotDone();
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void theExampleHunterIsMeasuredBesideBestAndGreedy() throws Exception {
        Jar.need("python3");
        List<JsonObject> rows = InProcess.run(
                        "", "bsd", "bench", "--games", "30", "--json", "--command", "python3 examples/hunter.py")
                .out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(rows).extracting(row -> row.get("agent").getAsString()).containsExactly("best", "greedy", "command");
        assertThat(rows.get(2).get("wins").getAsInt()).isGreaterThan(10);
        assertThat(rows.get(2).getAsJsonObject("losses").keySet()).isSubsetOf("pit", "bats", "wumpus", "arrows");
    }

    @Test
    void theExampleHunterAlsoPlaysTheRealWumpThroughAPairOfPipes(@TempDir Path folder) throws Exception {
        Jar.need("wump", "faketime", "python3");
        String script = "mkfifo \"$1\"; python3 examples/hunter.py < \"$1\" | " + FRESH_WUMP + " | tee \"$1\"";
        Result result = Jar.finish(
                new ProcessBuilder(
                                "sh", "-c", script, "sh", folder.resolve("pipe").toString())
                        .start(),
                "");
        assertThat(result.out()).endsWith("Care to play another game? (y-n) ").doesNotContain("understand", "*Oof!*");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void huntPointsToBenchWhenItsCommandIsNoWump() throws Exception {
        assertThat(InProcess.run("", "bsd", "hunt", "--command", "echo n").err())
                .contains("bsd bench");
    }

    @Test
    void huntGivesTheSeedThatItChoseAndPlayCanShowTheCave() throws Exception {
        assertThat(InProcess.run("", "bsd", "hunt", "--built-in", "--json").out())
                .containsPattern("\"seed\":\\d+");
        assertThat(InProcess.run("n\n", "bsd", "play", "--debug").out())
                .contains("Debug: room 20 leads to ", "Debug: Wumpus in ");
    }

    @Test
    void plainWumpIsFoundAndItsRepeatsAreNotCounted() throws Exception {
        Jar.need("wump");
        Result result = InProcess.run("", "bsd", "hunt", "--games", "3", "--agent", "random");
        assertThat(result.out()).containsPattern("Opponent: /.*wump");
        assertThat(result.err()).containsOnlyOnce("--built-in");
    }

    @Test
    void anOptionThatWumpRejectsIsShownInItsOwnWords() throws Exception {
        Jar.need("wump", "faketime");
        Result result = InProcess.run("", "bsd", "hunt", "--command", FRESH_WUMP + " -r 9", "--games", "3", "--json");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).containsOnlyOnce("wumpus: ").contains("such a small cave");
        assertThat(result.out()).contains("\"games\":0");
    }

    @Test
    void aMissingProgramOrARefusedConnectionNeverFallsBack() throws Exception {
        int closedPort;
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = listener.getLocalPort();
        }
        for (String choice : List.of("--command=./no-such-wump", "--connect=127.0.0.1:" + closedPort)) {
            Result result = InProcess.run("", "bsd", "hunt", choice);
            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.err()).hasLineCount(1).startsWith("wumpus: cannot ");
        }
    }

    @Test
    void oneGameShowsTheDialogueTheOddsAndTheReasonsAndASeedRepeatsIt() throws Exception {
        Result result = InProcess.run("", "bsd", "hunt", "--built-in", "--seed", "1");
        assertThat(result.out())
                .startsWith("Opponent: built-in")
                .contains("Move or shoot? (m-s) ")
                .containsPattern("# room +\\d+: pit +\\d+%");
        assertThat(InProcess.run("", "bsd", "hunt", "--built-in", "--seed", "1"))
                .isEqualTo(result);
    }

    @Test
    void playSpeaksWumpsProtocolAndSpillsNoLongLine() throws Exception {
        String out = InProcess.run(
                        "huh\nn\nm\n99\n21\nz" + " ".repeat(17) + "q\n" + "z".repeat(9_000) + "\ns\nq\n",
                        "bsd",
                        "play",
                        "--seed",
                        "1")
                .out();
        assertThat(out)
                .startsWith("Instructions? (y-n) I don't understand your answer")
                .contains("To which room do you wish to move? ", "*Oof!*", "at your feet");
        assertThat(InProcess.run("", "bsd", "play", "-r", "9").err()).contains("10 to 250");
    }

    @Test
    void theServerSeatsTwoHundredInLittleMemoryAndTurnsTheNextAway() throws Exception {
        Process server = Jar.start("-Xmx64m", "bsd", "serve", "--port", "0");
        List<Link> guests = new ArrayList<>();
        try {
            int port = Integer.parseInt(server.inputReader().readLine().replaceAll(".* port (\\d+).*", "$1"));
            for (int i = 0; i <= 200; i++) {
                guests.add(SocketLink.connect("127.0.0.1", port, Hunt.TIMEOUT));
                assertThat(guests.get(i).receive(List.of("(y-n) ", "\n"), Hunt.TIMEOUT))
                        .contains(i < 200 ? "Instructions" : "Sorry");
            }
            guests.get(0).send("n", Hunt.TIMEOUT);
            assertThat(guests.get(0).receive(List.of("(m-s) "), Hunt.TIMEOUT)).contains("You are in room");
        } finally {
            guests.forEach(Link::close);
            server.destroyForcibly();
        }
    }

    @Test
    void ctrlCLeavesNoChildBehind() throws Exception {
        try (Pty pty =
                Pty.jar("bsd", "hunt", "--games", "5", "--command", "sh -c \"trap '' INT HUP; tail -f /dev/null\"")) {
            pty.await("0 of 5");
            List<ProcessHandle> children =
                    ProcessHandle.of(pty.pid()).orElseThrow().descendants().toList();
            assertThat(children).isNotEmpty();
            assertThat(pty.type("\003").exitCode()).isEqualTo(130);
            for (ProcessHandle child : children) {
                assertThat(child.onExit()).succeedsWithin(Duration.ofSeconds(20));
            }
        }
    }

    /** Serves the real wump, a fresh one for each connection. */
    private static Void relay(ServerSocket listener, ExecutorService threads) throws Exception {
        while (true) {
            try (Socket client = listener.accept()) {
                client.setTcpNoDelay(true);
                Process wump = new ProcessBuilder(FRESH_WUMP).start();
                Future<Long> output = threads.submit(() -> wump.getInputStream().transferTo(client.getOutputStream()));
                try (OutputStream keys = wump.getOutputStream()) {
                    for (int c = client.getInputStream().read();
                            c >= 0;
                            c = client.getInputStream().read()) {
                        keys.write(c);
                        keys.flush();
                    }
                }
                wump.waitFor();
                output.cancel(true);
            }
        }
    }

    private static int wins(Result result, int games) {
        assertThat(result.exit()).as(result.err()).isZero();
        JsonObject row = JsonParser.parseString(result.out()).getAsJsonObject();
        assertThat(row.get("games").getAsInt()).isEqualTo(games);
        assertThat(row.getAsJsonObject("losses").keySet()).doesNotContain("other", "action-cap");
        return row.get("wins").getAsInt();
    }
}
