package wumpus.tooling.link;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.text.Text;

/** A link to a program that starts {@code wump} itself, and gets our {@link Relay}. What it prints is only logged. */
final class RelayLink extends ProcessLink {
    private final Relay relay;
    private final OutputReader printed;

    private RelayLink(ChildProcess child, Relay relay, Consumer<String> listener) {
        super(child, relay.replies(), relay::commands, relay::hangUp, listener);
        this.relay = relay;
        printed = new OutputReader(child.process().getInputStream(), listener);
    }

    static RelayLink start(Launch launch, Consumer<String> listener) throws IOException {
        Relay relay = new Relay(launch.relays().orElseThrow());
        try {
            ChildProcess child = ChildProcess.start(launch, Optional.of(relay.folder()));
            child.process().getOutputStream().close();
            return new RelayLink(child, relay, listener);
        } catch (IOException e) {
            relay.close();
            throw e;
        }
    }

    @Override
    Optional<String> knownCause() {
        return relay.wasStarted()
                ? Optional.empty()
                : Optional.of(
                        " (it never answered our wump; outside the sandbox, it must start \"wump\" by that name, and not as /usr/games/wump)"
                                + lastPrinted());
    }

    @Override
    String lastPrinted() {
        return printed.text()
                .lines()
                .reduce((earlier, last) -> last)
                .map(line -> ", and last printed " + Text.quote(line))
                .orElse("");
    }

    @Override
    Optional<String> warning() {
        return relay.options()
                .map(options -> "the program starts wump with " + Text.quote(options)
                        + ", but options are ignored: every game has the default cave.");
    }

    @Override
    void close(int millisToExit) {
        relay.hangUp();
        super.close(millisToExit);
        printed.awaitEnd();
        relay.close();
    }
}
