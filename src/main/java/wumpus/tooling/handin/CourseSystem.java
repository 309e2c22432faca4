package wumpus.tooling.handin;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wumpus.text.TextFile;

/** The ways in which course systems name the items of a download. See docs/teaching.md for examples. */
enum CourseSystem {
    MOODLE("(?:\\. )?(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_(?<kind>[a-z]+)_?(?<file>.*)"),

    /** The word before the time is "attempt", in the language of the course. */
    BLACKBOARD("(?<user>.+?)_[^_]+_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)"),

    /** As in ada_LATE_501_9001_agent.py. Anonymous grading gives a code. A group's name may end in a number. */
    CANVAS("(?:(?<early>LATE_)?anon_(?<code>\\p{Alnum}{5})|(?<name>.+?(?:_\\d{1,2})?)_(?<late>LATE_|late_)?(?<id>\\d+))"
            + "_(?:(?<order>\\d{1,18})_(?<file>.+)|(?:text|link)\\.html)");

    /**
     * An item at the top of a download, and what its name says.
     *
     * @param attempt only the items of a student's latest attempt count
     * @param order of two items with the same name, the later counts
     * @param name its own name; "" for a folder that holds the whole work
     */
    record Part(
            Student student,
            String attempt,
            long order,
            String name,
            Item item,
            @Nullable CourseSystem system) {}

    private static final String GROUP_NUMBER = "(?:_\\d{1,2})?";

    private final String form;

    CourseSystem(String form) {
        this.form = "(?s)" + form;
    }

    /** Reads the items that have this system's kind of name. */
    List<Part> parts(List<Item> items) {
        Pattern pattern = Pattern.compile(form);
        Map<Item, Matcher> named = new LinkedHashMap<>();
        for (Item item : items) {
            Matcher name = pattern.matcher(item.name());
            if (this == CANVAS && name.matches() && isNoGroup(name)) {
                name = Pattern.compile(form.replace(GROUP_NUMBER, "")).matcher(item.name());
            }
            if (name.matches() && !(this == CANVAS && item.isFolder())) {
                named.put(item, name);
            }
        }
        int title = this == BLACKBOARD ? lengthOfTitle(named) : 0;
        List<Part> parts = new ArrayList<>();
        named.forEach((item, name) -> parts.add(
                switch (this) {
                    case MOODLE ->
                        new Part(
                                new Student(name.group("name"), groupOr(name, "id", name.group("name")), false),
                                "",
                                0,
                                name.group("kind").equals("file") ? name.group("file") : "text",
                                item,
                                this);
                    case BLACKBOARD ->
                        new Part(
                                Student.named(name.group("user").substring(title)),
                                name.group("time"),
                                0,
                                groupOr(name, "file", "receipt"),
                                item,
                                this);
                    case CANVAS ->
                        new Part(
                                new Student(
                                        groupOr(name, "name", name.group("code")),
                                        groupOr(name, "id", name.group("code")),
                                        name.group("late") != null || name.group("early") != null),
                                "",
                                Long.parseLong(groupOr(name, "order", "0")),
                                groupOr(name, "file", "text"),
                                item,
                                this);
                }));
        return parts;
    }

    private static String groupOr(Matcher name, String group, String otherwise) {
        return name.group(group) == null ? otherwise : name.group(group);
    }

    /** A file's id is higher than its owner's. If not, the number after the name is the owner's id, and not a group's. */
    private static boolean isNoGroup(Matcher name) {
        return name.group("order") != null
                && name.group("late") == null
                && groupOr(name, "name", "").matches("(?s).*_\\d+")
                && new BigInteger(name.group("id")).compareTo(new BigInteger(name.group("order"))) > 0;
    }

    /** Returns the user name in one of Blackboard's receipts, whose first line is like "Name: Ada Lovelace (cs_ada)". */
    static Optional<String> userInReceipt(Item item) {
        if (item.isFolder() || !item.name().matches("(?s).*_\\d{4}(-\\d\\d){5}\\.txt")) {
            return Optional.empty();
        }
        try (InputStream in = item.open()) {
            Matcher user = Pattern.compile(".*\\((.+)\\)\\s").matcher(TextFile.decode(in.readNBytes(1_000)));
            return user.lookingAt() ? Optional.of(user.group(1)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Both the title and a user name may hold underscores. With no receipt, the title is the part that all names share. */
    private static int lengthOfTitle(Map<Item, Matcher> named) {
        for (Map.Entry<Item, Matcher> item : named.entrySet()) {
            String both = item.getValue().group("user");
            Optional<String> user = userInReceipt(item.getKey()).filter(name -> both.endsWith("_" + name));
            if (user.isPresent()) {
                return both.length() - user.get().length();
            }
        }
        List<String> sorted =
                named.values().stream().map(name -> name.group("user")).sorted().toList();
        if (sorted.isEmpty()) {
            return 0;
        }
        String first = sorted.get(0);
        int shared = Arrays.mismatch(
                first.toCharArray(), sorted.get(sorted.size() - 1).toCharArray());
        return first.lastIndexOf('_', shared < 0 ? first.length() : shared - 1) + 1;
    }
}
