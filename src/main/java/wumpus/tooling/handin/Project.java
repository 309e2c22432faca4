package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The files of one unpacked submission. It lists what may be a program, and leaves the choice to a {@link Trial}. */
final class Project {
    private static final int MOST_FILES_NAMED = 5;

    private final Path root;
    private final List<Path> files;
    private final List<SourceFile> sources = new ArrayList<>();

    /** The sources in which a program may start. The least likely come last, because only some are tried. */
    private final List<SourceFile> starts = new ArrayList<>();

    Project(Path root) throws IOException {
        this.root = root;
        files = filesIn(root);
        for (Path file : files) {
            Optional<Language> language = Language.of(String.valueOf(file.getFileName()));
            if (language.isPresent()) {
                sources.add(SourceFile.read(file, language.get()));
            }
        }
        // If CopyNames gave a file two names, the shorter one is used.
        sources.sort(Comparator.comparing(source -> source.path().toString().length()));
        for (SourceFile source : sources) {
            if (source.canStart() && starts.stream().noneMatch(source::isCopyOf)) {
                starts.add(source);
            }
        }
        starts.sort(Comparator.comparing(SourceFile::isTest).thenComparing(start -> !start.hasMain()));
    }

    Path root() {
        return root;
    }

    Folders folders() {
        return new Folders(root, files);
    }

    List<SourceFile> sources() {
        return sources;
    }

    Optional<SourceFile> source(Path file) {
        return sources.stream().filter(source -> source.path().equals(file)).findFirst();
    }

    /** Lists the files whose names match a regular expression, except any that a build has deleted. */
    List<Path> files(String names) {
        return files.stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(names) && Files.exists(file))
                .toList();
    }

    /** Lists the Makefiles, except CMake's, which work only on the computer that wrote them. */
    List<Path> makefiles() {
        return files("(GNUm|[Mm])akefile").stream()
                .filter(file -> !files.contains(file.resolveSibling("CMakeCache.txt")))
                .toList();
    }

    /** Returns the run.sh that has fewer folders above it than any other. */
    Optional<Path> highestScript() {
        List<Path> scripts = files(Build.SCRIPT);
        int depth = scripts.stream().mapToInt(Path::getNameCount).min().orElse(0);
        return only(scripts.stream().filter(script -> script.getNameCount() == depth));
    }

    /** Returns a new list of the other scripts, and of the student's own sources in which a program may start. */
    List<Path> ownPrograms() {
        List<Path> own = new ArrayList<>(files(Build.SCRIPT));
        highestScript().ifPresent(own::remove);
        starts.stream().filter(start -> !start.isExample()).forEach(start -> own.add(start.path()));
        return own;
    }

    List<Path> examples() {
        return starts.stream()
                .filter(SourceFile::isExample)
                .map(SourceFile::path)
                .toList();
    }

    /** Returns the student's C or C++ file with a main, if there is just one. It is then what a Makefile builds. */
    Optional<Path> onlyMainForMake() {
        return only(mainsForMake().filter(start -> !start.isExample()).map(SourceFile::path));
    }

    boolean makesOnlyExamples() {
        return mainsForMake().findAny().isPresent() && mainsForMake().allMatch(SourceFile::isExample);
    }

    private Stream<SourceFile> mainsForMake() {
        return starts.stream().filter(start -> Language.CPP.buildsWith(start.language()) && !start.isTest());
    }

    /** Returns the tools for all the sources, scripts and Makefiles. */
    Set<String> tools() {
        Set<String> tools = new TreeSet<>();
        sources.forEach(source -> tools.add(source.language().tool()));
        tools.addAll(files(Build.SCRIPT).isEmpty() ? Set.of() : Set.of(Build.SHELL));
        tools.addAll(makefiles().isEmpty() ? Set.of() : Set.of(Build.MAKE));
        return tools;
    }

    /** Returns the tools without which it cannot be graded: make and its compilers, or those of its only language. */
    Set<String> requiredTools() {
        boolean hasOneLanguage =
                sources.stream().map(SourceFile::language).distinct().count() == 1;
        return hasOneLanguage || !makefiles().isEmpty() ? tools() : Set.of();
    }

    String whyNoProgram() {
        List<String> names =
                files.stream().limit(MOST_FILES_NAMED).map(this::nameOf).toList();
        return "no program found in: " + (files.isEmpty() ? "an empty submission" : String.join(", ", names))
                + (files.size() > MOST_FILES_NAMED ? ", ..." : "");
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

    String placeOf(EntryPoint entry) {
        return "in the folder ./" + root.relativize(entry.folder());
    }

    private static Optional<Path> only(Stream<Path> some) {
        List<Path> all = some.toList();
        return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .limit(Unpacker.MOST_FILES * 10L)
                    .sorted()
                    .toList();
        }
    }
}
