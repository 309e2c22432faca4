package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The files that some programs seem to use. It follows the names in their code, so it is only a guess. */
final class UsedFiles {
    /** The names of files that are code, but not sources of a {@link Language}. */
    private static final String OTHER_CODE = ".*\\.(h|hh|hpp|sh)|" + Project.MAKEFILE;

    private static final Pattern PATH_IN_PARTS = Pattern.compile("\\b(join|Path|Paths\\.get|Path\\.of|File)\\(.*");

    /** The code of each file that is used, without its comments. */
    private final Map<Path, String> codes = new TreeMap<>();

    private final Map<String, List<Path>> codeByStem = new HashMap<>();
    private final String allCode;

    UsedFiles(Collection<Path> programs, Project project) throws IOException {
        for (Path file : project.files(".*")) {
            if (isCode(file)) {
                codeByStem
                        .computeIfAbsent(Project.stem(file), stem -> new ArrayList<>())
                        .add(file);
            }
        }
        Deque<Path> waiting = new ArrayDeque<>(programs);
        while (!waiting.isEmpty()) {
            Path file = waiting.remove();
            if (!codes.containsKey(file) && isCode(file) && Files.isRegularFile(file)) {
                waiting.addAll(read(file));
            }
        }
        allCode = String.join("\n", codes.values());
    }

    Map<Path, String> codes() {
        return codes;
    }

    boolean mentions(String text) {
        return allCode.contains(text);
    }

    boolean matches(String regex) {
        return Pattern.compile(regex).matcher(allCode).find();
    }

    /**
     * Data is used if the code has its name, or may come to it by a number or a pattern, as in "q" + size or "*.bin". A
     * jar is used if an import has the first word of its name.
     */
    boolean contains(Path file) {
        String name = String.valueOf(file.getFileName());
        if (isCode(file)) {
            return codes.containsKey(file);
        } else if (name.endsWith(".jar")) {
            return matches("(?i)import [\\w. ]*\\." + Pattern.quote(name.split("[^\\p{Alpha}]", 2)[0]) + "\\.");
        }
        String start = name.split("\\d", 2)[0];
        return mentions(name)
                || mentions("*." + FilenameUtils.getExtension(name))
                || (!start.equals(name) && Stream.of("{", "%", "\"", "'").anyMatch(next -> mentions(start + next)));
    }

    /** Keeps the code of a file, and returns the code files that it names. One beside it hides others of that name. */
    private List<Path> read(Path file) throws IOException {
        String text = SourceFile.textOf(file);
        Optional<Language> language = Language.of(file.toString());
        String code = language.map(known -> known.withoutComments(text, "$1")).orElse(text);
        codes.put(file, withWholePaths(code));
        boolean isPython = Language.PYTHON.isOf(file);
        List<Path> named = new ArrayList<>();
        for (String word : isPython ? Language.PYTHON.importsOf(text) : wordsThatMayNameFiles(file, code)) {
            List<Path> all = codeByStem.getOrDefault(word, List.of()).stream()
                    .filter(other -> language.isEmpty() || Language.PYTHON.isOf(other) == isPython)
                    .toList();
            for (Path other : all) {
                Path beside = file.resolveSibling(other.getFileName());
                named.add(all.contains(beside) ? beside : other);
            }
        }
        return named;
    }

    /** Joins paths that are given in parts, as in join("data", "q.json") or Path("data") / "q.json". */
    private static String withWholePaths(String code) {
        return PATH_IN_PARTS
                .matcher(code)
                .replaceAll(call -> Matcher.quoteReplacement(call.group().replaceAll("[\"'], ?[\"']", "/")))
                .replaceAll("[\"']\\)? ?/ ?[\"']", "/")
                .replace("\\\\", "\\");
    }

    private static Set<String> wordsThatMayNameFiles(Path file, String code) {
        boolean isC = file.toString().matches("(?is).*\\.(c|cc|cpp|cxx|h|hh|hpp)");
        return code.lines()
                .filter(line -> !isC || line.contains("include"))
                .flatMap(line -> Stream.of(line.split("\\W+", -1)))
                .collect(Collectors.toSet());
    }

    private static boolean isCode(Path file) {
        return Language.of(file.toString()).isPresent()
                || String.valueOf(file.getFileName()).matches(OTHER_CODE);
    }
}
