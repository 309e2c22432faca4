package wumpus.grid.store;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names that a state folder gives to its records, such as game-20270105-183012.txt. */
final class RecordName {

    private static final int TIME_ENDS = "game-20270105-183012".length();
    private static final Pattern FORM = Pattern.compile("game-\\d{8}-\\d{6}(-\\d+)?\\.txt");

    private RecordName() {}

    /** Orders names by the time in them. A second game of the same second has a longer name. */
    static void sortOldestFirst(List<String> names) {
        names.sort(Comparator.comparing((String name) -> name.substring(0, TIME_ENDS))
                .thenComparing(String::length)
                .thenComparing(Comparator.naturalOrder()));
    }

    /** Returns the name for a game that began at some time, without the ".txt". */
    static String at(LocalDateTime time) {
        return "game-"
                + DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).format(time);
    }

    static boolean isOurs(String name) {
        return FORM.matcher(name).matches();
    }

    /** Returns the date in a name, if it is one of ours. */
    static Optional<LocalDate> date(String name) {
        try {
            return isOurs(name) ? Optional.of(dateOf(name.substring(5, 13))) : Optional.empty();
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    /** Reads a date such as 20270105. The JDK's parser would slow the start. */
    static LocalDate dateOf(String digits) {
        int date = Integer.parseInt(digits);
        return LocalDate.of(date / 10_000, date / 100 % 100, date % 100);
    }
}
