package wumpus.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import wumpus.bsd.engine.Server;
import wumpus.chance.SplitMix;
import wumpus.text.Text;

/** {@code bsd serve}: the built-in {@code wump} over TCP. */
@Command(
        name = "serve",
        description = "Serve the built-in wump: one fresh game a connection.",
        sortOptions = false,
        sortSynopsis = false,
        footer = {"", "Example: java -jar wumpus.jar bsd serve --port 5140"})
final class ServeCommand implements Callable<Integer> {
    /** The port that {@code wump} is served on by convention. */
    static final int DEFAULT_PORT = 5140;

    static final int MAX_PORT = 65_535;
    private static final Duration IDLE_LIMIT = Duration.ofMinutes(1);

    @Option(names = "--port", paramLabel = "PORT", description = "Default: 5140. With 0, any free port.")
    private String port = String.valueOf(DEFAULT_PORT);

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Default: 127.0.0.1, this machine only.")
    private String bind = "127.0.0.1";

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Arguments check = new Arguments(command);
        InetSocketAddress address = new InetSocketAddress(bind, (int) check.number("--port", port, 0, MAX_PORT));
        if (address.isUnresolved()) {
            throw check.refusal("--bind must be an address of this machine, not " + Text.quote(bind));
        }
        Consumer<String> log = System.out::println;
        try (Server server = new Server(address, IDLE_LIMIT, log)) {
            log.accept("Serving wump on " + address.getHostString() + " port " + server.port() + ". Ctrl-C stops it.");
            server.serve(() -> new SplitMix(ThreadLocalRandom.current().nextLong()));
        }
        return ExitCode.OK;
    }
}
