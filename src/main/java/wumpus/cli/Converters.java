package wumpus.cli;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.console.Shell;
import wumpus.grid.player.Level;
import wumpus.grid.player.Rules;
import wumpus.text.Text;
import wumpus.tooling.gridbench.GridAgent;
import wumpus.tooling.link.Program;

/**
 * Reads the values on a command line. A refusal says which values are valid, and {@link Main} adds the option's name.
 */
final class Converters {
    static final int DEFAULT_PORT = 5140;
    static final int MAX_PORT = 65_535;

    private Converters() {}

    /** A value that is refused. The message continues a sentence that starts with the option's name. */
    static final class BadValueException extends RuntimeException {
        private static final long serialVersionUID = 1;

        BadValueException(String wanted, String text) {
            this(wanted + ", not " + Text.quote(text));
        }

        BadValueException(String message) {
            super(message);
        }
    }

    static long whole(String text, long min, long max) {
        return Text.wholeNumber(text, min, max)
                .orElseThrow(() -> new BadValueException("must be a whole number from " + min + " to " + max, text));
    }

    /** Reads one of some choices, in either case. */
    private static <E extends Enum<E>> E choice(String text, E[] choices) {
        return Text.constant(text.toLowerCase(Locale.ROOT), choices)
                .orElseThrow(() -> new BadValueException("must be " + Text.choices(choices), text));
    }

    static final class CaveSize implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, Rules.MIN_SIZE, Rules.MAX_SIZE);
        }
    }

    static final class Games implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) whole(text, 1, 100_000_000);
        }
    }

    static final class Seed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
        }
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            double seconds = text.matches("\\d{0,9}\\.?\\d{1,9}") ? Double.parseDouble(text) : -1;
            if (seconds == 0) {
                return Program.FOR_EVER;
            }
            if (seconds < 0.001 || seconds > 3_600) {
                throw new BadValueException("must be a number of seconds from 0.001 to 3600, or 0 for no limit", text);
            }
            return Duration.ofMillis(Math.round(1_000 * seconds));
        }
    }

    static final class GridAgents implements ITypeConverter<GridAgent> {
        @Override
        public GridAgent convert(String text) {
            return choice(text, GridAgent.values());
        }
    }

    /** Reads a level, and lists the levels for the help. */
    static final class Levels implements ITypeConverter<Level>, Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            List<String> words = new ArrayList<>();
            for (Level level : Level.values()) {
                words.add(Text.word(level));
            }
            return words.iterator();
        }

        @Override
        public Level convert(String text) {
            return choice(text, Level.values());
        }
    }

    static final class DailyLevel implements ITypeConverter<Level> {
        @Override
        public Level convert(String text) {
            if (!text.equalsIgnoreCase(Text.word(Level.EXPERT))) {
                throw new BadValueException("must be expert, or left out for the day's warm-up", text);
            }
            return Level.EXPERT;
        }
    }

    static final class Day implements ITypeConverter<LocalDate> {
        @Override
        public LocalDate convert(String text) {
            return Text.date(text)
                    .orElseThrow(() -> new BadValueException("must be a real date, such as 2027-01-05", text));
        }
    }

    static final class Hunters implements ITypeConverter<Strategy> {
        @Override
        public Strategy convert(String text) {
            return choice(text, Strategy.values());
        }
    }

    /** A program and its arguments. */
    record Words(List<String> list) {}

    static final class CommandWords implements ITypeConverter<Words> {
        @Override
        public Words convert(String text) {
            try {
                return new Words(Shell.split(text));
            } catch (IllegalArgumentException e) {
                throw new BadValueException(String.valueOf(e.getMessage()));
            }
        }
    }

    static final class Address implements ITypeConverter<InetSocketAddress> {
        private static final Pattern FORM = Pattern.compile("(?:\\[([^\\]]+)\\]|([^:\\[\\]]+))(?::(.*))?");

        @Override
        public InetSocketAddress convert(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new BadValueException("takes HOST, HOST:PORT or [IPV6]:PORT", text);
            }
            long port = parts.group(3) == null
                    ? DEFAULT_PORT
                    : Text.wholeNumber(parts.group(3), 1, MAX_PORT)
                            .orElseThrow(() -> new BadValueException(
                                    "is refused: the port must be a whole number from 1 to " + MAX_PORT,
                                    parts.group(3)));
            return InetSocketAddress.createUnresolved(parts.group(parts.group(1) == null ? 2 : 1), (int) port);
        }
    }
}
