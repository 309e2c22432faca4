package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.bsd.hunter.Hunt;
import wumpus.tooling.link.SocketLink;
import wumpus.transport.Link;

/** What real machines do to a program. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class DeskIT {
    @ParameterizedTest
    @ValueSource(strings = {"4 --auto", "--help", "bench --games 1 --csv", "bsd serve --port 0"})
    void outputToAFullDiskIsAMessageAndExitOne(String arguments) throws Exception {
        Result result = inShell("\"$@\" > /dev/full", arguments.split(" ", -1));
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).containsOnlyOnce("cannot write the output");
    }

    @Test
    void anAccentedPathThatTheLocaleCannotSpellIsBlamedOnTheLocale() throws Exception {
        assertThat(inShell("LC_ALL=C \"$@\" \"$(printf 'h\\303\\266hle.txt')\"", "--cave")
                        .err())
                .contains("the locale")
                .doesNotContain("Exception");
    }

    @Test
    void aServerThatRunsOutOfFilesKeepsItsGamesAndSeatsTheRestLater() throws Exception {
        Process server = shell("ulimit -n 64; exec \"$@\"", "bsd", "serve", "--port", "0");
        List<Link> clients = new ArrayList<>();
        try {
            int port = Integer.parseInt(server.inputReader().readLine().replaceAll(".* port (\\d+).*", "$1"));
            for (int i = 0; i < 100; i++) {
                clients.add(SocketLink.connect("127.0.0.1", port, Hunt.TIMEOUT));
            }
            for (Link client : clients) {
                client.send("n", Hunt.TIMEOUT);
                assertThat(client.receive(List.of("(m-s) "), Hunt.TIMEOUT)).contains("You are in room");
                client.close();
            }
        } finally {
            clients.forEach(Link::close);
            server.destroyForcibly();
        }
    }

    private static Result inShell(String script, String... arguments) throws Exception {
        return Jar.finish(shell(script, arguments), "");
    }

    private static Process shell(String script, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        command.addAll(Jar.command(arguments));
        return new ProcessBuilder(command).start();
    }
}
