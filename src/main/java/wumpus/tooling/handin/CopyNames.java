package wumpus.tooling.handin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Canvas and browsers add a number to the name of a second copy. But the student may have chosen that number, so the
 * file is usually saved both with and without it, unless another file already has that name.
 */
final class CopyNames {
    /** A number or a UUID, before any dot, for each time that the file was submitted again. */
    static final Pattern CANVAS =
            Pattern.compile("(?s)(.+)-(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d{1,2})(\\..*|)");

    static final Pattern BROWSER = Pattern.compile("(?s)(.*[^ ]) ?\\(\\d+\\)(\\..*|)");

    private CopyNames() {}

    /** Returns some items under all their names. Of several copies, the last in the map gets the plain name. */
    static Map<String, Item> restore(Map<String, Item> items, Pattern copy) {
        Map<String, Item> all = new TreeMap<>(items);
        Map<String, List<String>> claims = new TreeMap<>();
        items.forEach((name, item) -> {
            List<String> plainer = new ArrayList<>();
            for (Matcher parts = copy.matcher(name);
                    parts.matches();
                    parts = copy.matcher(parts.group(1) + parts.group(2))) {
                plainer.add(parts.group(1) + parts.group(2));
            }
            for (String other :
                    plainer.subList(needsOneName(name, item) ? Math.max(0, plainer.size() - 1) : 0, plainer.size())) {
                claims.computeIfAbsent(other, unused -> new ArrayList<>()).add(name);
            }
        });
        claims.keySet().removeAll(items.keySet());
        claims.forEach((plain, names) -> {
            String newest = names.get(names.size() - 1);
            Item item = Objects.requireNonNull(items.get(newest));
            // Java needs the name of its class. Other files keep their number if several names differ only in it.
            if (!needsOneName(newest, item) || names.size() == 1 || plain.endsWith(".java")) {
                all.put(plain, item);
                all.keySet().removeIf(name -> name.equals(newest) && needsOneName(name, item));
            }
        });
        return all;
    }

    /** A source that is there twice would break a build, and so would a folder or an archive of sources. */
    private static boolean needsOneName(String name, Item item) {
        return item.isFolder()
                || Archive.isNamed(name)
                || Language.of(name)
                        .filter(language -> language != Language.PYTHON)
                        .isPresent();
    }
}
