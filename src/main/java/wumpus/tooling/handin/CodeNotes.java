package wumpus.tooling.handin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import wumpus.text.Text;

/**
 * Says what a program's code asks for and may have lacked: data, arguments, macros or modules. A program that plays on
 * without them fails no game, so nothing else would say why its score is low. The notes change no grade.
 */
final class CodeNotes {
    /** A string that ends like the name of a file. */
    private static final Pattern FILE_NAME = Pattern.compile("[\"']([^\"'\\n{}%*]{1,200}?\\.\\w{1,6})(?=[\"'/])");

    /** The end of a name that is put together, as in stem + ".json" or "q{size}.pkl". */
    private static final Pattern EXTENSION = Pattern.compile("(?:[\"'}*]|%\\w)(\\.\\w{1,10})[\"']");

    private static final Pattern DATA =
            Pattern.compile("(?i).*\\.(json|pkl|pickle|np[yz]|csv|txt|bin|dat|pth?|ser|ini|ya?ml|toml|properties)");

    /** The ways to read arguments, environment variables and Java's system properties. */
    private static final Pattern SETTINGS = Pattern.compile(
            "sys\\.argv|argparse|getopt|\\b(click|typer)(?=\\.)|\\barg[sv](?=\\s*(\\.length|\\[\\w))|(?<=: )args(?=\\))"
                    + "|os\\.environ|getenv|System\\.getProperty|Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean");

    /** A macro that a source tests. The compiler's own start with an underscore. */
    private static final Pattern MACRO =
            Pattern.compile("#[ \\t]*(?:el)?if(?:n?def)?[ \\t]+[!(]*(?:defined[ (]+)?(\\p{Alpha}\\w*+)(?<!defined)");

    private static final Pattern OPTIONAL_IMPORT =
            Pattern.compile("(?s)\\btry:(?:(?!except).){0,300}?(?<=[:\\n])[ \\t]*(?:import|from)\\s+(\\w+)");

    private static final Pattern CATCH = Pattern.compile("\\b(except|catch)\\b");

    private final Project project;
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<Path> named = new HashSet<>();

    CodeNotes(List<Candidate> programs, Project project) throws IOException {
        this.project = project;
        for (Candidate program : programs) {
            lookThrough(program);
        }
    }

    Set<String> notes() {
        return notes;
    }

    /** Returns the files that the notes point to. */
    Set<Path> namedFiles() {
        return named;
    }

    private void lookThrough(Candidate program) throws IOException {
        UsedFiles used = new UsedFiles(program.files(), project);
        used.codes().forEach((source, code) -> {
            lookForMacros(source, code, used);
            if (Language.of(source.toString()).isPresent()) {
                lookForSettings(source, code, program.file());
                lookForImports(source, code, program.file());
                lookForExtensions(source, code);
                lookForData(source, code, used, program.folder());
            }
        });
        for (List<Path> alike : used.codes().keySet().stream()
                .collect(Collectors.groupingBy(Path::getFileName, TreeMap::new, Collectors.toList()))
                .values()) {
            notes.addAll(
                    project.note("files share a name, so check which was used", alike.size() > 1 ? alike : List.of()));
        }
    }

    private void lookForSettings(Path source, String code, Path program) {
        String name = project.nameOf(source);
        Matcher setting = SETTINGS.matcher(code);
        if (setting.find() && !program.endsWith(Build.SCRIPT)) {
            notes.add(name + " uses " + setting.group() + ", but was started with no arguments or settings"
                    + (project.files(Build.SCRIPT).isEmpty() ? "; perhaps it needs a run.sh" : ""));
        }
    }

    /** A macro that is defined with no value only guards a header. */
    private void lookForMacros(Path source, String code, UsedFiles used) {
        for (MatchResult found : MACRO.matcher(code).results().toList()) {
            if (!used.matches("(?m)#\\s*define\\s+" + found.group(1) + "\\s*$")) {
                notes.add(project.nameOf(source) + " tests the macro " + found.group(1) + "; perhaps it needs -D"
                        + found.group(1) + " in a Makefile");
            }
        }
    }

    /** Python is sure to find only a module that lies beside the program. */
    private void lookForImports(Path source, String code, Path program) {
        for (MatchResult found : OPTIONAL_IMPORT.matcher(code).results().toList()) {
            String file = found.group(1) + ".py";
            List<Path> modules = project.files(Pattern.quote(file));
            if (!modules.contains(program.resolveSibling(file))) {
                notes.add(project.nameOf(source) + " plays on if it cannot import " + found.group(1) + "; perhaps "
                        + (modules.isEmpty()
                                ? "that is not installed"
                                : "Python does not find " + project.nameOf(modules.get(0))));
            }
        }
    }

    private void lookForExtensions(Path source, String code) {
        String name = project.nameOf(source);
        EXTENSION
                .matcher(code)
                .results()
                .map(found -> found.group(1))
                .filter(end -> DATA.matcher(end).matches()
                        && project.files("(?i).*" + Pattern.quote(end)).isEmpty())
                .forEach(end -> notes.add(name + " names a " + end + " file, but the work has none"));
    }

    private void lookForData(Path source, String code, UsedFiles used, Path runsIn) {
        String name = project.nameOf(source);
        // The compiler finds a header in any folder, or else says so itself.
        for (MatchResult found : FILE_NAME
                .matcher(code.replaceAll("#\\s*include.*", ""))
                .results()
                .toList()) {
            String path = found.group(1);
            List<Path> alike = project.files("(?i)" + Pattern.quote(FilenameUtils.getName(path)));
            boolean leadsNowhere = path.startsWith("../")
                    && Stream.of(runsIn, source.getParent()).noneMatch(from -> new File(from + "/" + path).exists());
            if (alike.isEmpty() && DATA.matcher(path).matches()) {
                notes.add(name + " names " + Text.quote(path)
                        + (path.matches("(.*/)?\\.\\w+/.*")
                                ? ", but hidden folders are skipped"
                                : ", which is not in the work"));
            } else if (!alike.isEmpty()
                    && (leadsNowhere || alike.stream().noneMatch(file -> leadsTo(path, file, source, used)))) {
                named.add(alike.get(0));
                notes.add(name + " names " + Text.quote(path) + ", which is not there; perhaps it means "
                        + project.nameOf(alike.get(0)));
            } else if (DATA.matcher(path).matches() && CATCH.matcher(code).find()) {
                notes.add(name + " catches errors, so it may play on if it cannot read " + Text.quote(path));
            }
        }
    }

    /**
     * A path may be only the end of a longer one. Then the code must name the other folders on the way too, unless Java
     * looks for it as a resource.
     */
    private static boolean leadsTo(String path, Path file, Path source, UsedFiles used) {
        return file.toString().replace(File.separatorChar, '/').endsWith("/" + path.replaceFirst("^[./]*/", ""))
                && Stream.iterate(file.getParent(), folder -> !source.startsWith(folder), Path::getParent)
                        .map(folder -> String.valueOf(folder.getFileName()).replace(Unpacker.OPENED, ""))
                        .allMatch(folder -> used.mentions("getResource")
                                || used.matches("[\"'/]" + Pattern.quote(folder) + "[\"'/]"));
    }
}
