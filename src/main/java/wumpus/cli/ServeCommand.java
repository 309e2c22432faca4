package wumpus.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.bsd.engine.Server;
import wumpus.chance.SplitMix;
import wumpus.text.Text;

/** {@code bsd serve}: the built-in {@code wump} over TCP. */
@Command(
        name = "serve",
        description = "Serve the built-in wump: one fresh game a connection.",
        footer = "%nExample: java -jar wumpus.jar bsd serve --port 5140")
final class ServeCommand extends BaseCommand {
    private static final Duration IDLE_LIMIT = Duration.ofMinutes(1);

    @Option(
            names = "--port",
            paramLabel = "PORT",
            converter = Converters.Port.class,
            description = "Default: 5140. With 0, any free port.")
    private int port = Converters.DEFAULT_PORT;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Default: 127.0.0.1, this machine only.")
    private String bind = "127.0.0.1";

    @Override
    public Integer call() throws IOException {
        InetSocketAddress address = new InetSocketAddress(bind, port);
        if (address.isUnresolved()) {
            throw refusal("--bind must be an address of this machine, not " + Text.quote(bind));
        }
        Consumer<String> log = System.out::println;
        try (Server server = new Server(address, IDLE_LIMIT, log)) {
            log.accept("Serving wump on " + address.getHostString() + " port " + server.port() + ". Ctrl-C stops it.");
            server.serve(() -> new SplitMix(ThreadLocalRandom.current().nextLong()));
        }
        return ExitCode.OK;
    }
}
