package wumpus.grid.history;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names that a state folder gives to its records, such as game-20270105-183012.txt. */
public final class RecordName {
    private static final int TIME_ENDS = "game-20270105-183012".length();
    private static final Pattern FORM = Pattern.compile("game-\\d{8}-\\d{6}(-\\d+)?\\.txt");

    private RecordName() {}

    /** Orders names by the time in them. A second game in the same second has a longer name. */
    static int compare(String one, String other) {
        int byTime = one.substring(0, TIME_ENDS).compareTo(other.substring(0, TIME_ENDS));
        int byLength = one.length() - other.length();
        return byTime != 0 ? byTime : byLength != 0 ? byLength : one.compareTo(other);
    }

    /** Returns the name for a game that began at some time, without the ".txt". */
    static String at(LocalDateTime time) {
        return "game-"
                + DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).format(time);
    }

    public static boolean isOurs(String name) {
        return FORM.matcher(name).matches();
    }

    /** Returns the date in a name, if the name has this form. */
    public static Optional<LocalDate> date(String name) {
        try {
            return isOurs(name) ? Optional.of(dateOf(name.substring(5, 13))) : Optional.empty();
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    /** Reads a date such as 20270105. It is parsed by hand only because the JDK's parser slows start-up. */
    static LocalDate dateOf(String digits) {
        int date = Integer.parseInt(digits);
        return LocalDate.of(date / 10_000, date / 100 % 100, date % 100);
    }
}
