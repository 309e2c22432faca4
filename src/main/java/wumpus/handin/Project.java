package wumpus.handin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wumpus.text.Text;

/**
 * One student's unpacked work, and the rule that finds her program in it. The table in docs/your-agent.md gives that
 * rule.
 */
final class Project {
    private static final List<String> GAMES = List.of("agent", "hunter");

    private final Path root;
    private final String wanted;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Path> files;

    /** {@code wanted} is the usual name of a program for this game: "agent" or "hunter". */
    Project(Path root, String wanted) throws IOException {
        this.root = root;
        this.wanted = wanted;
        files = filesIn(root);
        for (Path file : files) {
            Optional<Language> language = Language.of(String.valueOf(file.getFileName()));
            if (language.isPresent()) {
                sources.add(SourceFile.read(file, language.get()));
            }
        }
    }

    Path root() {
        return root;
    }

    /** Lists her files whose names match a regular expression. */
    List<Path> files(String names) {
        return files.stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(names))
                .toList();
    }

    /** Returns the folder of a Makefile that has all her sources in or below it. */
    Optional<Path> makeFolder() {
        return files("(GNUm|[Mm])akefile").stream()
                .map(file -> Objects.requireNonNull(file.getParent()))
                .filter(folder -> sources.stream()
                        .allMatch(source -> source.isExample() || source.path().startsWith(folder)))
                .min(Comparator.comparingInt(Path::getNameCount));
    }

    /** Returns the program that make has made, if it has made any. */
    Optional<Path> madeProgram() throws IOException {
        List<Path> made = new ArrayList<>(filesIn(root));
        made.removeIf(file -> !Files.isExecutable(file)
                || !String.valueOf(file.getFileName())
                        .matches(File.separatorChar == '/' ? "(?!.*\\.(so|dylib)$).*" : ".*\\.exe"));
        prefer(made, file -> isUsualName(String.valueOf(file.getFileName()).replace(".exe", "")));
        prefer(made, file -> !String.valueOf(file.getFileName()).matches("(?i).*test.*"));
        return made.isEmpty() ? Optional.empty() : Optional.of(theOnly(made));
    }

    /** Returns the source file in which her program starts. */
    SourceFile start() throws WorkException {
        List<SourceFile> starts =
                new ArrayList<>(sources.stream().filter(this::canStart).toList());
        if (starts.isEmpty()) {
            throw new WorkException("no program found: there is no Python, Java, C or C++ file with a main program");
        }
        prefer(
                starts,
                source -> source.stem().equalsIgnoreCase(wanted)
                        || GAMES.stream().noneMatch(source.stem()::equalsIgnoreCase));
        prefer(starts, source -> !source.isExample());
        prefer(starts, source -> isUsualName(source.stem()));
        prefer(starts, source -> !isImported(source));
        theOnly(starts.stream().map(SourceFile::path).toList());
        return starts.get(0);
    }

    /**
     * Lists the sources to compile with the start. A second main cannot be linked in C, but may be a helper in Java.
     */
    List<Path> compiledWith(SourceFile start) {
        return sources.stream()
                .filter(source -> source.path().equals(start.path())
                        || (start.language().buildsWith(source.language())
                                && !source.isTest()
                                && !source.isExample()
                                && !isImported(source)
                                && (!source.hasMain()
                                        || (start.language() == Language.JAVA
                                                && !source.stem().equals(start.stem())))))
                .map(SourceFile::path)
                .toList();
    }

    /** Returns the programs that are needed to build and run her work. */
    Set<String> tools() throws WorkException {
        if (makeFolder().isEmpty()) {
            return Set.of(start().language().tool());
        }
        Set<String> tools = new TreeSet<>(Set.of("make"));
        sources.forEach(source -> tools.add(source.language().tool()));
        return tools;
    }

    /** Tells whether the program that will be graded is one of the example agents, unchanged. */
    boolean isExample() throws WorkException {
        return makeFolder().isEmpty()
                ? start().isExample()
                : !sources.isEmpty() && sources.stream().allMatch(SourceFile::isExample);
    }

    /** Any Python file can be run, so one counts only if it looks like a player. */
    private boolean canStart(SourceFile source) {
        if (source.isTest()) {
            return false;
        }
        if (source.language() != Language.PYTHON) {
            return source.hasMain();
        }
        return (source.hasMain() || !isImported(source))
                && (source.readsInput()
                        || isUsualName(source.stem())
                        || sources.stream().anyMatch(source::imports)
                        || sources.size() == 1);
    }

    private boolean isImported(SourceFile source) {
        return sources.stream().anyMatch(other -> !other.isTest() && other.imports(source));
    }

    private boolean isUsualName(String stem) {
        return stem.equalsIgnoreCase(wanted) || stem.matches("(?i)_*main_*");
    }

    private Path theOnly(List<Path> programs) throws WorkException {
        if (programs.size() > 1) {
            List<String> names = programs.stream()
                    .limit(4)
                    .map(path -> root.relativize(path).toString())
                    .toList();
            throw new WorkException("several programs found, such as " + Text.list(names, "and")
                    + "; hand in only one, or name just one " + wanted);
        }
        return programs.get(0);
    }

    /** Keeps only the items that pass a test, unless none does. */
    private static <T> void prefer(List<T> items, Predicate<T> test) {
        if (items.stream().anyMatch(test)) {
            items.removeIf(test.negate());
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .limit(Unpacker.MOST_FILES * 10L)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new WorkException("her files cannot be read: " + Text.cause(Objects.requireNonNull(e.getCause())));
        }
    }
}
