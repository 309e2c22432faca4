package wumpus.tooling.handin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wumpus.text.Text;

/** Finds out whose work each item of a download is. Each method throws {@link BadFolderException} rather than guess. */
final class Download {
    /**
     * One student's work.
     *
     * @param items the files and folders, each under the name that the student gave it
     * @param skipped the files that do not count, each with the reason
     */
    record Submission(Student student, Map<String, Item> items, List<String> skipped) {}

    private Download() {}

    /** Returns each student's work, in the order of their names. {@code remarks} is told what was found and skipped. */
    static List<Submission> read(Item top, Consumer<String> remarks) throws IOException {
        List<Item> items = visibleIn(top);
        while (items.size() == 1 && isWrapper(items.get(0))) {
            items = visibleIn(items.get(0));
        }
        if (items.stream().map(Item::name).distinct().count() < items.size()) {
            throw new BadFolderException(
                    "two students would become one row, as their names cannot be read in this locale. Rename them, or give --class the zip itself.");
        }
        List<CourseSystem.Part> parts = fromCourseSystem(items);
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
        Set<String> used = parts.stream().map(part -> part.item().name()).collect(Collectors.toSet());
        for (Item item : parts.isEmpty() ? List.<Item>of() : items) {
            if (!used.contains(item.name())) {
                remarks.accept("skipped " + Text.quote(item.name()) + ", which is no student's work");
            }
        }
        List<Submission> all = byStudent(parts);
        if (!all.isEmpty()) {
            remarks.accept("found " + Text.count(all.size(), "student") + ", in " + layout);
            warnOfGuessedIds(parts, remarks);
        }
        return all;
    }

    /** Some names can be read in two ways. Nothing shows the wrong one but the teacher's own list. */
    private static void warnOfGuessedIds(List<CourseSystem.Part> parts, Consumer<String> remarks) {
        parts.stream()
                .filter(part -> part.system() == CourseSystem.CANVAS
                        ? part.student().name().matches("(?s).*_\\d+")
                                && !part.student().late()
                        : part.system() == CourseSystem.BLACKBOARD
                                && part.item().name().indexOf('_')
                                        < part.item()
                                                .name()
                                                .indexOf("_" + part.student().id() + "_")
                                && parts.stream()
                                        .allMatch(other -> CourseSystem.userInReceipt(other.item())
                                                .isEmpty()))
                .findFirst()
                .ifPresent(part -> remarks.accept(
                        "check the ids: " + Text.quote(part.item().name()) + " is taken to have the id "
                                + Text.quote(part.student().id())));
    }

    /** Returns the work of the students with some ids, or of all if no id is given. */
    static List<Submission> only(Set<String> ids, List<Submission> all) {
        List<String> known =
                all.stream().map(submission -> submission.student().id()).toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new BadFolderException("--only takes an id from the sheet, such as " + Text.quote(known.get(0))
                        + ", and no student has the id " + Text.quote(id));
            }
        }
        return all.stream()
                .filter(submission ->
                        ids.isEmpty() || ids.contains(submission.student().id()))
                .toList();
    }

    /** Returns the work of one student: a file or a folder, which may have been taken out of a download. */
    static Submission readOne(Item work) throws IOException {
        refuseSeveralIn(work);
        List<CourseSystem.Part> parts = fromCourseSystem(List.of(work));
        if (parts.isEmpty() && work.isFolder()) {
            List<CourseSystem.Part> inside = fromCourseSystem(visibleIn(work));
            boolean hasOneName = inside.stream()
                            .map(part -> part.student().name())
                            .distinct()
                            .count()
                    == 1;
            parts = hasOneName && inside.size() == visibleIn(work).size() ? inside : parts;
        }
        return byStudent(parts.isEmpty() ? List.of(whole(work)) : parts).get(0);
    }

    private static CourseSystem.Part whole(Item work) {
        return new CourseSystem.Part(Student.named(work.name()), "", 0, work.isFolder() ? "" : work.name(), work, null);
    }

    /** Refuses a folder that was to be one student's, if all its programs have the names of a download of several. */
    private static void refuseSeveralIn(Item work) {
        try {
            List<Item> inside = work.isFolder() ? visibleIn(work) : List.of();
            // A student's own files, such as plot_2026_12_01.png, may look like Canvas's too.
            List<CourseSystem.Part> parts = fromCourseSystem(inside).stream()
                    .filter(part -> part.item().isFolder()
                            || Archive.isNamed(part.name())
                            || Language.of(part.name()).isPresent())
                    .toList();
            if (parts.stream().map(part -> part.student().id()).distinct().count() > 1
                    && inside.stream()
                            .noneMatch(item -> Language.of(item.name()).isPresent()
                                    && fromCourseSystem(List.of(item)).isEmpty())) {
                refuseSeveralNames(parts, "Give --class the folder " + Text.quote(work.name()) + " by itself.");
            }
        } catch (IOException unreadable) {
            // Unpacking will fail too, and give the cause in that student's row.
        }
    }

    private static void refuseSeveralNames(List<CourseSystem.Part> parts, String advice) {
        for (CourseSystem.Part part : parts) {
            if (!part.student().name().equals(parts.get(0).student().name())) {
                throw new BadFolderException("two students would become one row: "
                        + parts.get(0).item().name() + " and " + part.item().name() + ". " + advice);
            }
        }
    }

    private static List<Submission> byStudent(List<CourseSystem.Part> parts) throws IOException {
        List<Submission> all = new ArrayList<>();
        for (List<CourseSystem.Part> own : parts.stream()
                .collect(Collectors.groupingBy(
                        part -> part.student().id(), TreeMap::new, Collectors.toCollection(ArrayList::new)))
                .values()) {
            refuseSeveralNames(own, "Their names give the same id, so rename the files of one.");
            all.add(merge(own));
        }
        all.sort(Comparator.comparing(submission -> submission.student().name(), String.CASE_INSENSITIVE_ORDER));
        return all;
    }

    private static Submission merge(List<CourseSystem.Part> parts) throws IOException {
        parts.sort(Comparator.comparing(CourseSystem.Part::attempt).thenComparingLong(CourseSystem.Part::order));
        CourseSystem.Part last = parts.get(parts.size() - 1);
        Map<String, Item> items = new LinkedHashMap<>();
        List<String> skipped = new ArrayList<>();
        for (CourseSystem.Part part : parts) {
            if (!part.attempt().equals(last.attempt())) {
                skipped.add("an earlier attempt's " + part.name());
            } else if (items.put(
                            part.name(), part.item() instanceof Item.OnDisk onDisk ? onDisk.asBoundary() : part.item())
                    != null) {
                skipped.add(part.name() + " (replaced by a later file of that name)");
            }
        }
        skipped.removeIf(name -> name.endsWith("'s receipt"));
        if (last.system() == CourseSystem.CANVAS) {
            items = CopyNames.restore(items, CopyNames.CANVAS);
        }
        boolean late = parts.stream().anyMatch(part -> part.student().late());
        return new Submission(new Student(last.student().name(), last.student().id(), late), items, skipped);
    }

    /** Tells whether a lone folder holds the whole class, and not the work of a class of one. */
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
    private static List<CourseSystem.Part> fromCourseSystem(List<Item> items) {
        Map<String, CourseSystem.Part> parts = new TreeMap<>();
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
