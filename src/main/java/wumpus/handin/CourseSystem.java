package wumpus.handin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which course systems name the items of a download. See docs/teaching.md for examples. */
enum CourseSystem {
    MOODLE("(?:\\. )?(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_(?<kind>[a-z]+)_?(?<file>.*)"),

    /** The word before the time is "attempt", in the language of the course. */
    BLACKBOARD("(?<user>.+?)_[^_]+_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)"),

    /** As in ada_LATE_501_9001_agent.py. Anonymous grading gives a code. A group's name may end in a number. */
    CANVAS("(?:(?<early>LATE_)?anon_(?<code>\\p{Alnum}{5})|(?<name>.+?(?:_\\d{1,2})?)_(?<late>LATE_|late_)?(?<id>\\d+))"
            + "_(?:(?<order>\\d{1,18})_(?<file>.+)|(?:text|link)\\.html)");

    /** Canvas adds a number or a UUID to the name of a file, each time that it is handed in again. */
    private static final Pattern CANVAS_COPY =
            Pattern.compile("(?:-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|-\\d{1,2})+(?=(\\.\\w+)?$)");

    /**
     * An item at the top of a download, and what its name says.
     *
     * @param attempt only the items of a student's latest attempt count
     * @param order of two items with the same name, the later counts
     * @param name the name that the student gave it; "" for a folder that holds the whole work
     */
    record Part(Student student, String attempt, long order, String name, Item item) {}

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
            if (name.matches() && !(this == CANVAS && item.isFolder())) {
                named.put(item, name);
            }
        }
        int title = this == BLACKBOARD
                ? lengthOfTitle(named.values().stream()
                        .map(name -> name.group("user"))
                        .sorted()
                        .toList())
                : 0;
        List<Part> parts = new ArrayList<>();
        named.forEach((item, name) -> parts.add(
                switch (this) {
                    case MOODLE ->
                        new Part(
                                new Student(name.group("name"), groupOr(name, "id", name.group("name")), false),
                                "",
                                0,
                                name.group("kind").equals("file") ? name.group("file") : "text",
                                item);
                    case BLACKBOARD ->
                        new Part(
                                Student.named(name.group("user").substring(title)),
                                name.group("time"),
                                0,
                                groupOr(name, "file", "receipt"),
                                item);
                    case CANVAS ->
                        new Part(
                                new Student(
                                        groupOr(name, "name", name.group("code")),
                                        groupOr(name, "id", name.group("code")),
                                        name.group("late") != null || name.group("early") != null),
                                "",
                                Long.parseLong(groupOr(name, "order", "0")),
                                CANVAS_COPY
                                        .matcher(groupOr(name, "file", "text"))
                                        .replaceFirst(""),
                                item);
                }));
        return parts;
    }

    private static String groupOr(Matcher name, String group, String otherwise) {
        return name.group(group) == null ? otherwise : name.group(group);
    }

    /** Both the title and a user name may hold underscores, so the title is the part that all the names share. */
    private static int lengthOfTitle(List<String> sorted) {
        if (sorted.isEmpty()) {
            return 0;
        }
        String first = sorted.get(0);
        int shared = Arrays.mismatch(
                first.toCharArray(), sorted.get(sorted.size() - 1).toCharArray());
        return first.lastIndexOf('_', shared < 0 ? first.length() : shared - 1) + 1;
    }
}
