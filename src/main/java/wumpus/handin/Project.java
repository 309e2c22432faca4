package wumpus.handin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import wumpus.text.Text;

/** One student's unpacked work. It puts the programs in order, and leaves it to a {@link Trial} to rule any out. */
final class Project {
    private static final List<String> GAMES = List.of("agent", "hunter");

    private final Path root;
    private final String usualName;
    private final List<SourceFile> sources = new ArrayList<>();
    private final Set<Path> imported = new HashSet<>();
    private final List<Path> files;

    /** {@code usualName} is that of a program for this game: "agent" or "hunter". */
    Project(Path root, String usualName) throws IOException {
        this.root = root;
        this.usualName = usualName;
        files = filesIn(root);
        for (Path file : files) {
            Optional<Language> language = Language.of(String.valueOf(file.getFileName()));
            if (language.isPresent()) {
                sources.add(SourceFile.read(file, language.get()));
            }
        }
        for (SourceFile source : sources) {
            if (sources.stream().anyMatch(other -> other.imports(source) && !other.isTest())) {
                imported.add(source.path());
            }
        }
    }

    Path root() {
        return root;
    }

    /** Lists the files whose names match a regular expression. */
    List<Path> files(String names) {
        return files.stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(names))
                .toList();
    }

    /** Returns the folder of a Makefile that has all the sources in or below it, and builds more than an example. */
    Optional<Path> makeFolder() {
        List<SourceFile> compiled = sources.stream()
                .filter(source -> source.language() != Language.PYTHON)
                .toList();
        if (!compiled.isEmpty()
                && compiled.stream().allMatch(SourceFile::isExample)
                && !players().isEmpty()) {
            return Optional.empty();
        }
        return files("(GNUm|[Mm])akefile").stream()
                .map(file -> Objects.requireNonNull(file.getParent()))
                .filter(folder -> sources.stream()
                        .allMatch(source -> source.isExample() || source.path().startsWith(folder)))
                .min(Comparator.comparingInt(Path::getNameCount));
    }

    /** Returns the time at which each file, or its rights, last changed. */
    Map<Path, Object> changeTimes() throws IOException {
        Map<Path, Object> times = new TreeMap<>();
        for (Path file : filesIn(root)) {
            times.put(file, Files.getAttribute(file, File.separatorChar == '/' ? "unix:ctime" : "lastModifiedTime"));
        }
        return times;
    }

    /** Lists the programs that make has made since some {@link #changeTimes}, the likeliest first. */
    List<Path> madePrograms(Map<Path, Object> before) throws IOException {
        return changeTimes().entrySet().stream()
                .filter(file -> !file.getValue().equals(before.get(file.getKey())))
                .map(Map.Entry::getKey)
                .filter(file -> Files.isExecutable(file)
                        && String.valueOf(file.getFileName())
                                .matches(File.separatorChar == '/' ? "(?!.*\\.(so|dylib)$).*" : ".*\\.exe"))
                .sorted(Comparator.comparing((Path file) -> !hasUsualName(file))
                        .thenComparing(
                                file -> String.valueOf(file.getFileName()).matches("(?i).*test.*"))
                        .thenComparing(this::isNamedForTheOtherGame)
                        .thenComparing(Path::getNameCount))
                .toList();
    }

    /** Lists the sources in which a program may start, the likeliest first. Sorting puts false before true. */
    List<SourceFile> mainFiles() {
        boolean hasOwnProgram = !players().isEmpty();
        return sources.stream()
                .filter(source -> source.canStart() && !(source.isExample() && hasOwnProgram))
                .sorted(Comparator.comparing(SourceFile::isExample)
                        .thenComparing(SourceFile::isTest)
                        .thenComparing(source -> !looksLikeAPlayer(source))
                        .thenComparing(source -> isNamedForTheOtherGame(source.path()))
                        .thenComparing(source -> !hasUsualName(source.path()))
                        .thenComparing(this::isImported)
                        .thenComparing(source -> source.path().getNameCount())
                        .thenComparing(SourceFile::path))
                .toList();
    }

    /** Lists the sources that may be compiled with a program. A second main cannot be linked in C, but may be a helper in Java. */
    List<SourceFile> helpersOf(SourceFile start) {
        List<SourceFile> helpers = sources.stream()
                .filter(source -> start.language().buildsWith(source.language()) && !source.isExample())
                .filter(source -> !source.hasMain()
                        || (start.language() == Language.JAVA && !source.stem().equals(start.stem())))
                .toList();
        return helpers.stream()
                .filter(source -> !start.imports(source)
                        && helpers.stream().noneMatch(other -> other.imports(source) && !other.isTest()))
                .toList();
    }

    /** Lists the headers of C and C++. */
    List<Path> headers() {
        return files(".*\\.h(pp|h)?");
    }

    /** Returns the tools that the first candidate needs. Without one of them, the work cannot be graded. */
    Set<String> requiredTools() {
        if (makeFolder().isEmpty()) {
            return toolsOf(mainFiles().stream().limit(1));
        }
        Set<String> tools = allTools();
        tools.add(Build.MAKE);
        return tools;
    }

    /** Returns the tools of all the sources. */
    Set<String> allTools() {
        return toolsOf(sources.stream());
    }

    /** Tells whether a file is one of the example agents, unchanged, or was made from nothing else. */
    boolean isExample(Path program) {
        return sources.stream()
                        .anyMatch(source -> source.isExample() && source.path().equals(program))
                || (!sources.isEmpty() && sources.stream().allMatch(SourceFile::isExample));
    }

    boolean hasUsualName(Path file) {
        return stem(file).equalsIgnoreCase(usualName) || stem(file).matches("(?i)_*main_*");
    }

    /** Returns the path of a file, without the name of an archive that holds all the sources. */
    String nameOf(Path file) {
        Path path = root.relativize(file);
        boolean inTheArchive = path.getNameCount() > 1
                && Archive.isNamed(path.getName(0).toString())
                && sources.stream().allMatch(source -> source.path().startsWith(root.resolve(path.getName(0))));
        return (inTheArchive ? path.subpath(1, path.getNameCount()) : path)
                .toString()
                .replace('\\', '/');
    }

    private static Set<String> toolsOf(Stream<SourceFile> some) {
        return some.map(source -> source.language().tool()).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Lists the student's own sources that look like a program for this game. */
    List<SourceFile> players() {
        return sources.stream()
                .filter(source -> !source.isExample()
                        && !source.isTest()
                        && looksLikeAPlayer(source)
                        && !isNamedForTheOtherGame(source.path()))
                .toList();
    }

    private boolean looksLikeAPlayer(SourceFile source) {
        if (source.language() != Language.PYTHON) {
            return source.hasMain();
        }
        return (source.hasMain() || !isImported(source))
                && (source.readsInput()
                        || hasUsualName(source.path())
                        || sources.stream().anyMatch(source::imports));
    }

    private boolean isImported(SourceFile source) {
        return imported.contains(source.path());
    }

    private boolean isNamedForTheOtherGame(Path file) {
        return !stem(file).equalsIgnoreCase(usualName) && GAMES.stream().anyMatch(stem(file)::equalsIgnoreCase);
    }

    private static String stem(Path file) {
        return FilenameUtils.getBaseName(file.toString());
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .limit(Unpacker.MOST_FILES * 10L)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new WorkException("the files cannot be read: " + Text.cause(Objects.requireNonNull(e.getCause())));
        }
    }

    /**
     * Returns the folder in which to run a teacher's command. It is the highest one that holds a file that the command
     * names. Failing that, it is the top of the work, below any archive or folder that holds all of it.
     */
    Path folderFor(List<String> command) {
        return files.stream()
                .flatMap(file -> Stream.iterate(file.getParent(), folder -> folder.startsWith(root), Path::getParent))
                .distinct()
                .filter(folder -> command.stream().anyMatch(word -> new File(folder.toFile(), word).isFile()))
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElseGet(this::top);
    }

    private Path top() {
        Path top = files.isEmpty() ? root : Objects.requireNonNull(files.get(0).getParent());
        for (Path file : files) {
            while (!file.startsWith(top)) {
                top = Objects.requireNonNull(top.getParent());
            }
        }
        return top;
    }
}
