package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wumpus.tooling.handin.Zips;

@DisabledOnOs(OS.WINDOWS)
class StoppedGradingIT {
    @Test
    void ctrlCWhileProgramsAreTriedGivesRowsThatAreNotGradedAndLeavesNoProcess(@TempDir Path folder) throws Exception {
        Jar.need("python3");
        try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            server.setSoTimeout(Jar.PATIENCE_SECONDS * 1_000);
            // The connection opens when the program has started, and closes when it has ended.
            String waits =
                    "import socket\nsocket.create_connection(('127.0.0.1', " + server.getLocalPort() + ")).recv(1)";
            Zips.unpacked(folder, "ada/a.py", waits, "ada/b.py", waits, "bo/report.pdf", "");
            Process run = Jar.start("bench", "--csv", "--no-sandbox", "--timeout", "0", "--class", folder.toString());
            try (Socket program = server.accept()) {
                program.setSoTimeout(server.getSoTimeout());
                // Java treats this signal as it does Ctrl-C.
                run.toHandle().destroy();
                assertThat(Jar.finish(run, "").out().lines().skip(1))
                        .hasSize(2)
                        .allMatch(row -> row.matches("\\w+,6,10000,,,.*the run was stopped,.*,not-graded"));
                assertThat(program.getInputStream().read()).isEqualTo(-1);
            } finally {
                run.destroyForcibly();
            }
        }
    }
}
