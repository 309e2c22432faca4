package wumpus.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.bsd.engine.Server;
import wumpus.bsd.engine.ServerLog;
import wumpus.bsd.engine.Standings;
import wumpus.text.Text;

/** {@code bsd serve}: the built-in {@code wump} over TCP. */
@Command(
        name = "serve",
        description =
                "Serve the built-in wump: one game a connection, of 10 minutes at most, with a tally for each client.",
        footer = "%n" + BaseCommand.EXAMPLE + "bsd serve --port 5140")
final class ServeCommand extends BaseCommand {
    private static final Server.Limits LIMITS = new Server.Limits(Duration.ofMinutes(1), Duration.ofMinutes(10));

    @Option(names = "--port", paramLabel = "PORT", description = "Default: 5140. With 0, any free port.")
    private String port = String.valueOf(Converters.DEFAULT_PORT);

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Default: 127.0.0.1, this machine only.")
    private String bind = "127.0.0.1";

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Each client's games use seeds N, N + 1 and so on. Keep it secret.")
    private @Nullable Long seed;

    @Option(names = "--json", description = "Print one JSON object for each game.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        InetSocketAddress address = new InetSocketAddress(bind, number("--port", port, 0, Converters.MAX_PORT));
        if (address.isUnresolved()) {
            throw refusal("--bind must be an address of this machine, not " + Text.quote(bind));
        }
        ServerLog log = new ServerLog(stdio().out(), stdio().err(), json);
        Standings standings = new Standings(seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
        try (Server server = new Server(address, LIMITS)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> log.printStandings(standings)));
            log.remark("Serving wump on " + address.getHostString() + " port " + server.port() + ". Ctrl-C stops it.");
            server.serve(
                    standings, log::printResult, () -> stdio().outputFault().isEmpty());
        }
        return ExitCode.OK;
    }
}
