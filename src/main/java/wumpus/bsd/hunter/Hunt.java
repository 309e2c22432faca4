package wumpus.bsd.hunter;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.belief.Room;
import wumpus.bsd.hunter.policy.Hunter;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.Marker;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.chance.Dice;
import wumpus.transport.Link;
import wumpus.transport.LinkException;

/** Plays one game of {@code wump} over a link: reads its text, updates the chart, and sends a hunter's orders. */
public final class Hunt implements AutoCloseable {
    /** How long the opponent may take to reply. */
    public static final Duration PATIENCE = Duration.ofSeconds(10);

    /** A game that takes more commands than this is lost. */
    public static final int MOST_COMMANDS = 20_000;

    private static final String ASK_INSTRUCTIONS = "Instructions? (y-n) ";
    private static final String ASK_COMMAND = "Move or shoot? (m-s) ";
    private static final String ASK_AGAIN = "Care to play another game? (y-n) ";
    private static final List<String> PROMPTS =
            List.of(ASK_INSTRUCTIONS, ASK_COMMAND, ASK_AGAIN, "To which room do you wish to move? ");

    /** The opponent's reply did not reach a prompt. */
    public static final class SilenceException extends IOException {
        private static final long serialVersionUID = 1;

        private SilenceException(String message, LinkException cause) {
            super(message, cause);
        }
    }

    private final Link link;
    private final Duration patience;
    private final String opening;
    private final Banner banner;

    /** Reads up to the first room. It closes the link if that fails. */
    public Hunt(Link link, Duration patience) throws IOException {
        this.link = link;
        this.patience = patience;
        try {
            String first = receive();
            opening = first.endsWith(ASK_INSTRUCTIONS) ? first + "n\n" + exchange("n") : first;
            banner = Banner.parse(opening);
        } catch (IOException e) {
            link.close();
            throw e;
        }
    }

    /** Returns the dialogue up to the first command. */
    String opening() {
        return opening;
    }

    /** Plays the game to its end. The listener, if there is one, gets the text. Only the hunter uses the dice. */
    public HuntResult play(Strategy strategy, Experience experience, Dice dice, Optional<Consumer<String>> listener)
            throws IOException {
        return play(strategy.hunter(dice), experience, dice, listener);
    }

    /** Plays the game with any hunter. */
    public HuntResult play(Hunter hunter, Experience experience, Dice dice, Optional<Consumer<String>> listener)
            throws IOException {
        Chart chart = new Chart(banner, RoomDescription.parse(opening, banner), experience, dice);
        String reply = opening;
        for (int commands = 1; commands <= MOST_COMMANDS; commands++) {
            Order order = hunter.decide(chart);
            if (listener.isPresent()) {
                listener.get().accept(annotated(reply, chart, order));
            }
            reply = exchange(order.line());
            Set<Marker> markers = Marker.in(reply);
            if (reply.endsWith(ASK_AGAIN) || markers.contains(Marker.EATEN)) {
                if (listener.isPresent()) {
                    listener.get().accept(reply + "\n");
                }
                return new HuntResult(HuntResult.loss(markers), commands, chart.experience());
            }
            chart.learn(order, markers, RoomDescription.parse(reply, banner));
        }
        return new HuntResult(Optional.of("action-cap"), MOST_COMMANDS, chart.experience());
    }

    @Override
    public void close() {
        link.close();
    }

    /** Returns a reply with the odds of each exit and the reason for the order inserted before the prompt. */
    private static String annotated(String reply, Chart chart, Order order) {
        int prompt = reply.lastIndexOf('\n') + 1;
        StringBuilder text = new StringBuilder(reply.substring(0, prompt));
        for (Room exit : chart.exits()) {
            text.append(String.format(
                    Locale.ROOT,
                    "  # room %3d: pit %4s, bats %4s, Wumpus %4s%s\n",
                    exit.number(),
                    Order.percent(exit.pitChance()),
                    Order.percent(exit.batsChance()),
                    Order.percent(exit.wumpusChance()),
                    exit.senses().isEmpty() ? "" : "; sensed there: " + String.join(", ", exit.senses())));
        }
        return text + "  # " + order.reason() + "\n" + reply.substring(prompt) + order.line() + "\n";
    }

    private String exchange(String line) throws IOException {
        try {
            link.send(line, patience);
        } catch (LinkException e) {
            throw noReply(e);
        }
        return receive();
    }

    private String receive() throws IOException {
        try {
            return link.receive(PROMPTS, patience);
        } catch (LinkException e) {
            throw noReply(e);
        }
    }

    private IOException noReply(LinkException fault) {
        return new SilenceException("the opponent " + link.explain(fault), fault);
    }
}
