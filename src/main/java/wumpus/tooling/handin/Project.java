package wumpus.tooling.handin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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

/** One student's unpacked work. It lists what may be a program, and leaves the choice to a {@link Trial}. */
final class Project {
    static final String MAKEFILE = "(GNUm|[Mm])akefile";

    private final Path root;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Path> files;

    Project(Path root) throws IOException {
        this.root = root;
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

    Folders folders() {
        return new Folders(root, files);
    }

    /** Lists the files whose names match a regular expression, but for any that a build has deleted. */
    List<Path> files(String names) {
        return files.stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(names) && Files.exists(file))
                .toList();
    }

    /** Returns the time at which each file, or its rights, last changed. */
    Map<Path, Object> changeTimes() throws IOException {
        Map<Path, Object> times = new TreeMap<>();
        for (Path file : filesIn(root)) {
            times.put(file, Files.getAttribute(file, File.separatorChar == '/' ? "unix:ctime" : "lastModifiedTime"));
        }
        return times;
    }

    /** Lists the programs that make has made since some {@link #changeTimes}. */
    List<Path> madePrograms(Map<Path, Object> before) throws IOException {
        return changeTimes().entrySet().stream()
                .filter(file -> !file.getValue().equals(before.get(file.getKey())))
                .map(Map.Entry::getKey)
                .filter(file -> Files.isExecutable(file)
                        && file.toString()
                                .matches(File.separatorChar == '/' ? "(?s)(?!.*\\.(so|dylib)$).*" : ".*\\.exe"))
                .toList();
    }

    /**
     * Lists the sources in which a program may start. Their order decides only which fit under the cap on candidates, so a
     * folder full of old copies comes last. A longer name for the same file is left out.
     */
    List<SourceFile> mainFiles() throws IOException {
        List<SourceFile> starts = new ArrayList<>();
        for (SourceFile source : sources.stream()
                .sorted(Comparator.comparing(one -> one.path().toString().length()))
                .toList()) {
            boolean isNew = source.canStart();
            for (SourceFile other : starts) {
                isNew &= !areTwins(other.path(), source.path());
            }
            if (isNew) {
                starts.add(source);
            }
        }
        starts.sort(Comparator.comparing((SourceFile one) -> !mayPlay(one))
                .thenComparing(one -> sources.stream()
                        .filter(other -> other.folder().equals(one.folder()))
                        .count()));
        return starts;
    }

    /** Tells whether a source looks like a program that plays, and not like a helper or a test. */
    boolean mayPlay(SourceFile source) {
        boolean looksLikeAHelper =
                isHelper(source) || !(source.readsInput() || sources.stream().anyMatch(source::imports));
        return !source.isTest()
                && (source.language().isCompiled()
                        ? source.hasMain()
                        : !looksLikeAHelper || (source.hasMain() && source.readsInput()));
    }

    List<Path> tests() {
        return sources.stream().filter(SourceFile::isTest).map(SourceFile::path).toList();
    }

    /** Tells whether two files are one under two names, as after {@link CopyNames}. */
    static boolean areTwins(Path one, Path other) throws IOException {
        return Objects.equals(one.getParent(), other.getParent())
                && one.toFile().length() == other.toFile().length()
                && Files.mismatch(one, other) < 0;
    }

    /** Returns a note that names some files, or no note if there are none. */
    List<String> note(String what, List<Path> some) {
        return some.isEmpty()
                ? List.of()
                : List.of(
                        what + ": " + Text.list(some.stream().map(this::nameOf).toList(), "and"));
    }

    private boolean isHelper(SourceFile source) {
        return source.language().isCompiled()
                ? !source.hasMain()
                : sources.stream().anyMatch(other -> other.imports(source) && !other.isTest());
    }

    boolean hasOnlySources() {
        return files.size() == sources.size();
    }

    List<Path> makefiles() {
        return files(MAKEFILE);
    }

    /** Returns the tools without which the work cannot be graded: make with all that it may need, or one language. */
    Set<String> requiredTools() {
        if (makefiles().isEmpty()) {
            return toolsOf(sources.stream()
                    .filter(SourceFile::canStart)
                    .sorted(Comparator.comparing(source -> !mayPlay(source)))
                    .limit(1));
        }
        Set<String> tools = toolsOf(sources.stream());
        tools.add(Build.MAKE);
        return tools;
    }

    /** Tells whether a file is one of our example agents, or a program or a script that is named after only those. */
    boolean isExample(Path file) throws IOException {
        String text = file.endsWith(Build.SCRIPT) ? SourceFile.textOf(file) : stem(file);
        boolean isSource = Language.of(file.toString()).isPresent();
        List<SourceFile> meant = sources.stream()
                .filter(source -> isSource
                        ? source.path().equals(file)
                        : source.canStart() && List.of(text.split("\\W+", -1)).contains(source.stem()))
                .toList();
        return !sources.isEmpty()
                && (meant.isEmpty() ? sources : meant).stream().allMatch(SourceFile::isExample);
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

    /** Returns the tools of all the sources and scripts. */
    Set<String> allTools() {
        Set<String> tools = toolsOf(sources.stream());
        tools.addAll(files(Build.SCRIPT).isEmpty() ? Set.of() : Set.of(Build.SHELL));
        return tools;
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

    static String stem(Path file) {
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
}
