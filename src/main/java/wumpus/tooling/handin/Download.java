package wumpus.tooling.handin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wumpus.text.Text;
import wumpus.tooling.handin.CourseSystem.Part;

/** Finds the student of each item in a download. If that is unclear, it throws {@link BadFolderException}. */
final class Download {
    /**
     * One submission.
     *
     * @param items the files and folders, each under the name that the student gave it
     * @param skipped the files that do not count, each with the reason
     */
    record Submission(Student student, Map<String, Item> items, List<String> skipped) {}

    private Download() {}

    /** Returns the submissions, in the order of the names. {@code remarks} is told what was found and skipped. */
    static List<Submission> read(Item top, Consumer<String> remarks) throws IOException {
        List<Item> items = visibleIn(top);
        while (items.size() == 1 && isWrapper(items.get(0))) {
            items = visibleIn(items.get(0));
        }
        if (items.stream().map(Item::name).distinct().count() < items.size()) {
            throw new BadFolderException(
                    "two students would become one row, as their names cannot be read in this locale. Rename them, or give --class the zip itself.");
        }
        List<Part> parts = fromCourseSystem(items);
        String layout = "a download from "
                + Text.capitalize(Text.word(likeliestFirst(items).get(0)));
        List<Item> folders = items.stream().filter(Item::isFolder).toList();
        // Among a folder for each student, a stray file such as grades_2026_12_draft.csv may look like Canvas's.
        if (parts.size() < folders.size()
                && parts.stream().noneMatch(part -> part.item().isFolder())) {
            layout = "a folder for each";
            parts.clear();
            for (Item folder : folders) {
                refuseSeveralIn(folder);
                parts.add(whole(folder));
            }
        }
        if (parts.isEmpty()) {
            return List.of();
        }
        for (Item item : items) {
            if (parts.stream().noneMatch(part -> part.item().name().equals(item.name()))) {
                remarks.accept("skipped " + Text.quote(item.name()) + ", which is nobody's submission");
            }
        }
        List<Submission> all = byStudent(parts);
        remarks.accept("found " + Text.count(all.size(), "student") + ", in " + layout);
        Optional<Part> guess = parts.stream().filter(Part::isIdInDoubt).findFirst();
        if (guess.isPresent() && items.stream().map(CourseSystem::userInReceipt).allMatch(Optional::isEmpty)) {
            remarks.accept("check the ids: " + Text.quote(guess.get().item().name()) + " is taken to have the id "
                    + Text.quote(guess.get().student().id()));
        }
        return all;
    }

    /** Returns the submissions of the students with some ids, or of all if no id is given. */
    static List<Submission> only(Set<String> ids, List<Submission> all) {
        List<String> known =
                all.stream().map(submission -> submission.student().id()).toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new BadFolderException("--only takes an id from the sheet, such as " + Text.quote(known.get(0))
                        + ", and no student has the id " + Text.quote(id));
            }
        }
        List<Submission> chosen = new ArrayList<>(all);
        chosen.removeIf(one -> !ids.isEmpty() && !ids.contains(one.student().id()));
        return chosen;
    }

    /** Returns one submission: a file or a folder, which may have been taken out of a download. */
    static Submission readOne(Item item) throws IOException {
        refuseSeveralIn(item);
        List<Part> parts = fromCourseSystem(List.of(item));
        return byStudent(parts.isEmpty() ? List.of(whole(item)) : parts).get(0);
    }

    private static Part whole(Item item) {
        return new Part(Student.named(item.name()), "", 0, item.isFolder() ? "" : item.name(), item, null);
    }

    /** Refuses a folder given as one submission if the names of its programs show that it holds several students'. */
    private static void refuseSeveralIn(Item item) {
        try {
            List<Item> inside = item.isFolder() ? visibleIn(item) : List.of();
            // A student's own files, such as plot_2026_12_01.png, may look like Canvas's too.
            List<Part> parts = fromCourseSystem(inside).stream()
                    .filter(part -> part.item().isFolder()
                            || Archive.isNamed(part.name())
                            || Language.of(part.name()).isPresent())
                    .toList();
            if (parts.stream().map(part -> part.student().id()).distinct().count() > 1
                    && inside.stream()
                            .noneMatch(child -> Language.of(child.name()).isPresent()
                                    && fromCourseSystem(List.of(child)).isEmpty())) {
                refuseSeveralNames(parts, "Give --class the folder " + Text.quote(item.name()) + " by itself.");
            }
        } catch (IOException unreadable) {
            // Unpacking will fail too, and give the cause in that student's row.
        }
    }

    private static void refuseSeveralNames(List<Part> parts, String advice) {
        for (Part part : parts) {
            if (!part.student().name().equals(parts.get(0).student().name())) {
                throw new BadFolderException("two students would become one row: "
                        + parts.get(0).item().name() + " and " + part.item().name() + ". " + advice);
            }
        }
    }

    private static List<Submission> byStudent(List<Part> parts) throws IOException {
        Map<String, List<Part>> byId = new TreeMap<>();
        for (Part part : parts) {
            byId.computeIfAbsent(part.student().id(), id -> new ArrayList<>()).add(part);
        }
        List<Submission> all = new ArrayList<>();
        for (List<Part> own : byId.values()) {
            refuseSeveralNames(own, "Their names give the same id, so rename the files of one.");
            all.add(merge(own));
        }
        all.sort(Comparator.comparing(submission -> submission.student().name(), String.CASE_INSENSITIVE_ORDER));
        return all;
    }

    private static Submission merge(List<Part> parts) throws IOException {
        parts.sort(Comparator.comparing(Part::attempt).thenComparingLong(Part::order));
        Part last = parts.get(parts.size() - 1);
        Map<String, Item> items = new LinkedHashMap<>();
        List<String> skipped = new ArrayList<>();
        for (Part part : parts) {
            Item item = part.item() instanceof Item.OnDisk onDisk ? onDisk.asBoundary() : part.item();
            if (!part.attempt().equals(last.attempt())) {
                skipped.add(part.name() + " (from an earlier attempt)");
            } else if (items.put(part.name(), item) != null) {
                skipped.add(part.name() + " (replaced by a later file of that name)");
            }
        }
        if (last.system() == CourseSystem.CANVAS) {
            items = CopyNames.restore(items, CopyNames.CANVAS);
        }
        boolean late = parts.stream().anyMatch(part -> part.student().late());
        return new Submission(new Student(last.student().name(), last.student().id(), late), items, skipped);
    }

    /** Tells whether a lone folder holds the whole class, and not the submission of a class of one. */
    private static boolean isWrapper(Item item) throws IOException {
        if (!item.isFolder() || !CourseSystem.MOODLE.parts(List.of(item)).isEmpty()) {
            return false;
        }
        List<Item> inside = visibleIn(item);
        long folders = inside.stream().filter(Item::isFolder).count();
        boolean hasSources = inside.stream()
                .anyMatch(child -> child.name().matches("(?i)makefile")
                        || Language.of(child.name()).isPresent());
        return !fromCourseSystem(inside).isEmpty()
                || (folders > (hasSources ? 1 : 0)
                        && inside.stream().noneMatch(child -> child.name().equalsIgnoreCase("src")));
    }

    /** Reads the items that course systems have named. Where two systems fit a name, the likelier one gets it. */
    private static List<Part> fromCourseSystem(List<Item> items) {
        Map<String, Part> parts = new TreeMap<>();
        for (CourseSystem system : likeliestFirst(items)) {
            system.parts(items).forEach(part -> parts.putIfAbsent(part.item().name(), part));
        }
        return new ArrayList<>(parts.values());
    }

    private static List<CourseSystem> likeliestFirst(List<Item> items) {
        return Stream.of(CourseSystem.values())
                .sorted(Comparator.comparingInt(system -> -system.parts(items).size()))
                .toList();
    }

    private static List<Item> visibleIn(Item folder) throws IOException {
        return folder.children().stream()
                .filter(item -> !Item.isToolFile(item.name()) && !item.name().equals(".."))
                .toList();
    }
}
