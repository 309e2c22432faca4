package wumpus.handin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wumpus.text.Text;

/** Finds out whose work each file of a download is, from its name. See docs/teaching.md for the layouts. */
final class Download {
    private static final Pattern MOODLE = Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+_?(.*)", Pattern.DOTALL);
    private static final Pattern BLACKBOARD =
            Pattern.compile("(.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)", Pattern.DOTALL);
    private static final Pattern CANVAS =
            Pattern.compile("(.+?)_(LATE_|late_)?(\\d+)_(?:(\\d{1,18})_(.+)|(?:text|link)\\.html)", Pattern.DOTALL);

    /**
     * One student's files and folders, each under the name that she gave it. An empty name means the top of her work.
     */
    record Submission(Student student, Map<String, Item> items) {}

    /**
     * An item at the top of the download, and what its name says.
     *
     * @param attempt only the items of her latest attempt count
     * @param order of two items with the same name, the later counts
     */
    private record Part(Student student, String attempt, long order, String name, Item item) {}

    private Download() {}

    /** Returns each student's work, in the order of their names. {@code warnings} is told of what belongs to nobody. */
    static List<Submission> read(Item top, Consumer<String> warnings) throws IOException {
        List<Item> items = visibleIn(top);
        while (items.size() == 1 && isWrapper(items.get(0))) {
            items = visibleIn(items.get(0));
        }
        List<Part> parts = fromCourseSystem(items);
        List<Item> folders = items.stream().filter(Item::isFolder).toList();
        // Among a folder for each student, a stray file such as grades_2026_12_draft.csv may look like Canvas's.
        if (parts.size() < folders.size()
                && parts.stream().noneMatch(part -> part.item().isFolder())) {
            parts.clear();
            folders.forEach(item -> parts.add(new Part(new Student(item.name(), item.name(), false), "", 0, "", item)));
        }
        Set<String> used = parts.stream().map(part -> part.item().name()).collect(Collectors.toSet());
        for (Item item : parts.isEmpty() ? List.<Item>of() : items) {
            if (!used.contains(item.name())) {
                warnings.accept("skipped " + Text.quote(item.name()) + ", which is no student's work");
            }
        }
        Map<String, List<Part>> byId = new TreeMap<>();
        parts.forEach(part -> byId.computeIfAbsent(part.student().id(), id -> new ArrayList<>())
                .add(part));
        List<Submission> all = new ArrayList<>();
        for (List<Part> hers : byId.values()) {
            all.add(merge(hers));
        }
        all.sort(Comparator.comparing(submission -> submission.student().name(), String.CASE_INSENSITIVE_ORDER));
        return all;
    }

    private static Submission merge(List<Part> parts) throws IOException {
        parts.sort(Comparator.comparing(Part::attempt).thenComparingLong(Part::order));
        Part last = parts.get(parts.size() - 1);
        Map<String, Item> items = new TreeMap<>();
        for (Part part : parts) {
            if (part.attempt().equals(last.attempt())) {
                items.put(part.name(), part.item() instanceof Item.OnDisk onDisk ? onDisk.asBoundary() : part.item());
            }
        }
        return new Submission(
                new Student(
                        last.student().name(),
                        last.student().id(),
                        parts.stream().anyMatch(part -> part.student().late())),
                items);
    }

    /** Tells whether a lone folder holds the whole class, and not the work of a class of one. */
    private static boolean isWrapper(Item item) throws IOException {
        if (!item.isFolder() || MOODLE.matcher(item.name()).matches()) {
            return false;
        }
        List<Item> inside = visibleIn(item);
        return !fromCourseSystem(inside).isEmpty()
                || (inside.stream().anyMatch(Item::isFolder)
                        && inside.stream()
                                .noneMatch(child -> child.name().matches("(?i)src|makefile")
                                        || Language.of(child.name()).isPresent()));
    }

    private static List<Part> fromCourseSystem(List<Item> items) {
        int title = lengthOfBlackboardTitle(items);
        List<Part> parts = new ArrayList<>();
        for (Item item : items) {
            Matcher moodle = MOODLE.matcher(item.name());
            Matcher blackboard = BLACKBOARD.matcher(item.name());
            Matcher canvas = CANVAS.matcher(item.name());
            if (moodle.matches()) {
                boolean isHerFiles = item.name().contains("_assignsubmission_file");
                parts.add(new Part(
                        new Student(moodle.group(1), moodle.group(2), false),
                        "",
                        0,
                        isHerFiles ? moodle.group(3) : "text",
                        item));
            } else if (blackboard.matches()) {
                String user = blackboard.group(1).substring(title);
                parts.add(new Part(
                        new Student(user, user, false),
                        blackboard.group(2),
                        0,
                        Objects.requireNonNullElse(blackboard.group(3), "receipt"),
                        item));
            } else if (canvas.matches() && !item.isFolder()) {
                // A file that was handed in again has -1 or -2 before its extension.
                String name =
                        Objects.requireNonNullElse(canvas.group(5), "text").replaceFirst("-\\d{1,2}(\\.\\w+)?$", "$1");
                parts.add(new Part(
                        new Student(canvas.group(1), canvas.group(3), canvas.group(2) != null),
                        "",
                        canvas.group(4) == null ? 0 : Long.parseLong(canvas.group(4)),
                        name,
                        item));
            }
        }
        return parts;
    }

    /** Both the title and a user name may hold underscores, so the title is the part that all the names share. */
    private static int lengthOfBlackboardTitle(List<Item> items) {
        List<String> starts = items.stream()
                .map(item -> BLACKBOARD.matcher(item.name()))
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .sorted()
                .toList();
        if (starts.isEmpty()) {
            return 0;
        }
        String first = starts.get(0);
        int shared = Arrays.mismatch(
                first.toCharArray(), starts.get(starts.size() - 1).toCharArray());
        return first.lastIndexOf('_', shared < 0 ? first.length() : shared - 1) + 1;
    }

    private static List<Item> visibleIn(Item folder) throws IOException {
        return folder.children().stream()
                .filter(item -> !Item.isClutter(item.name()) && !item.name().matches("|\\.\\."))
                .toList();
    }
}
