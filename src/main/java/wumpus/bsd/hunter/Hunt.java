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
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.Marker;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.bsd.hunter.protocol.UnreadableException;
import wumpus.chance.Dice;
import wumpus.transport.Link;
import wumpus.transport.LinkException;

/** Plays one game of {@code wump} over a link: reads its text, updates the chart, and sends a hunter's orders. */
public final class Hunt implements AutoCloseable {
    /** How long the opponent may take to reply. */
    public static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** A game that takes more commands than this is lost. */
    public static final int MOST_COMMANDS = 20_000;

    private static final String ASK_INSTRUCTIONS = "Instructions? (y-n) ";
    private static final String ASK_COMMAND = "Move or shoot? (m-s) ";
    private static final String ASK_AGAIN = "Care to play another game? (y-n) ";
    private static final List<String> PROMPTS =
            List.of(ASK_INSTRUCTIONS, ASK_COMMAND, ASK_AGAIN, "To which room do you wish to move? ");

    private final Link link;
    private final Duration timeout;
    private final String opening;
    private final Banner banner;

    /** Reads up to the first room. It closes the link if that fails. */
    public Hunt(Link link, Duration timeout) throws IOException {
        this.link = link;
        this.timeout = timeout;
        try {
            String first = exchange();
            opening = first.endsWith(ASK_INSTRUCTIONS) ? first + "n\n" + exchange("n") : first;
            banner = Banner.parse(opening);
        } catch (IOException e) {
            link.close();
            throw e;
        }
    }

    /** Returns the dialogue up to the first command. */
    public String opening() {
        return opening;
    }

    /** Plays the whole game. The listener, if any, gets the text. The chart uses the dice to guess tunnels. */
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

    /** Sends some lines, or none at the start, and returns the opponent's text up to its next prompt. */
    private String exchange(String... lines) throws IOException {
        try {
            for (String line : lines) {
                link.send(line, timeout);
            }
            return link.receive(PROMPTS, timeout);
        } catch (LinkException e) {
            throw new UnreadableException(link.explain(e), e);
        }
    }
}
