package wumpus.tooling.handin;

import java.io.IOException;
import java.io.InputStream;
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

/** How course systems, such as Canvas, name the files in a download. See docs/teaching.md for examples. */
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
     * @param order if two items have the same name, the one with the higher order is used
     * @param name its own name; "" for a folder that holds the whole submission
     */
    record Part(
            Student student,
            String attempt,
            long order,
            String name,
            Item item,
            @Nullable CourseSystem system) {
        /** A user name after a title with an underscore, or a group's name in Canvas, can be read in two ways. */
        boolean isIdInDoubt() {
            return system == BLACKBOARD
                    ? item.name().indexOf('_') < item.name().indexOf("_" + student.id() + "_")
                    : system == CANVAS && student.name().matches("(?s).*_\\d+");
        }
    }

    private final Pattern form;

    CourseSystem(String form) {
        this.form = Pattern.compile(form, Pattern.DOTALL);
    }

    /** Reads the items that have this system's kind of name. */
    List<Part> parts(List<Item> items) {
        Map<Item, Matcher> named = new LinkedHashMap<>();
        for (Item item : items) {
            Matcher name = form.matcher(item.name());
            if (name.matches() && !(this == CANVAS && item.isFolder())) {
                named.put(item, name);
            }
        }
        int title = this == BLACKBOARD ? lengthOfTitle(named) : 0;
        List<Part> parts = new ArrayList<>();
        named.forEach((item, name) -> parts.add(part(item, name, title)));
        return parts;
    }

    private Part part(Item item, Matcher name, int lengthOfTitle) {
        return switch (this) {
            case MOODLE -> {
                Student student = new Student(name.group("name"), groupOr(name, "id", name.group("name")), false);
                yield new Part(
                        student, "", 0, name.group("kind").equals("file") ? name.group("file") : "text", item, this);
            }
            case BLACKBOARD -> {
                Student student = Student.named(name.group("user").substring(lengthOfTitle));
                yield new Part(student, name.group("time"), 0, groupOr(name, "file", "receipt"), item, this);
            }
            case CANVAS -> {
                String code = name.group("code");
                boolean late = name.group("late") != null || name.group("early") != null;
                Student student = new Student(groupOr(name, "name", code), groupOr(name, "id", code), late);
                long order = Long.parseLong(groupOr(name, "order", "0"));
                yield new Part(student, "", order, groupOr(name, "file", "text"), item, this);
            }
        };
    }

    private static String groupOr(Matcher name, String group, String otherwise) {
        return name.group(group) == null ? otherwise : name.group(group);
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
