package wumpus.tooling.handin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import wumpus.text.Text;

/**
 * Looks through a graded program for what it may have lacked. A program that plays on without its data or its arguments
 * fails no game, so nothing else would say why its score is low. The notes are only guesses, and change no grade.
 */
final class MissingInputs {
    /** A string that ends like the name of a file. */
    private static final Pattern FILE_NAME = Pattern.compile("[\"']([^\"'\\n{}%]{1,200}?\\.\\w{1,6})(?=[\"'/])");

    private static final Pattern DATA =
            Pattern.compile("(?i).*\\.(json|pkl|pickle|np[yz]|csv|txt|bin|dat|pth?|ser|ini|ya?ml|toml|properties)");
    private static final Pattern SETTINGS =
            Pattern.compile("sys\\.argv|argparse|os\\.environ|getenv|\\barg[sv]\\s*(\\.length|\\[\\d)");

    private final Candidate program;
    private final Project project;
    private final String allCode;
    private final Set<String> notes = new LinkedHashSet<>();

    private MissingInputs(Candidate program, Project project, String allCode) {
        this.program = program;
        this.project = project;
        this.allCode = allCode;
    }

    static List<String> notesOn(Candidate program, Project project) throws IOException {
        Map<Path, String> codes = new TreeMap<>();
        for (SourceFile source : project.sourcesOf(program.file())) {
            String code = source.language().withoutComments(SourceFile.textOf(source.path()), "$1");
            // The parts of a path may be given as "data", "q.json".
            codes.put(source.path(), code.replaceAll("[\"'] ?[,/] ?[\"']", "/").replace("\\\\", "\\"));
        }
        MissingInputs search = new MissingInputs(program, project, String.join("\n", codes.values()));
        codes.forEach(search::lookThrough);
        search.lookForLaterCopies(codes.keySet());
        return List.copyOf(search.notes);
    }

    private void lookThrough(Path source, String code) {
        String name = project.nameOf(source);
        if (SETTINGS.matcher(code).find() && !program.file().endsWith(Build.SCRIPT)) {
            notes.add(name + " reads arguments or variables, and got none"
                    + (project.files(Build.SCRIPT).isEmpty() ? "; perhaps it needs a run.sh" : ""));
        }
        for (MatchResult found : FILE_NAME.matcher(code).results().toList()) {
            String path = found.group(1);
            List<Path> alike = project.files("(?i)" + Pattern.quote(FilenameUtils.getName(path)));
            if (alike.isEmpty() && DATA.matcher(path).matches()) {
                notes.add(name + " names " + Text.quote(path) + ", which is not in the work");
            } else if (!alike.isEmpty() && alike.stream().noneMatch(file -> leadsTo(path, file, source))) {
                notes.add(name + " names " + Text.quote(path) + ", which is not there; perhaps it means "
                        + project.nameOf(alike.get(0)));
            }
        }
    }

    /**
     * A path may be only the end of a longer one. Then the code must name the other folders on the way too, except Java's
     * folder of resources.
     */
    private boolean leadsTo(String path, Path file, Path source) {
        return file.toString().replace(File.separatorChar, '/').endsWith("/" + path.replaceFirst("^[./]*/", ""))
                && Stream.iterate(file.getParent(), folder -> !source.startsWith(folder), Path::getParent)
                        .filter(folder -> !folder.endsWith("resources"))
                        .allMatch(folder -> allCode.contains(String.valueOf(folder.getFileName())));
    }

    /** Where the work has both q.json and q-1.json, the program gets the first, which may be the older. */
    private void lookForLaterCopies(Set<Path> sources) throws IOException {
        for (Path file : project.files(".*")) {
            for (Pattern numbered : List.of(CopyNames.CANVAS, CopyNames.BROWSER)) {
                Matcher parts = numbered.matcher(String.valueOf(file.getFileName()));
                if (!parts.matches()) {
                    continue;
                }
                String name = parts.group(1) + parts.group(2);
                Path plain = file.resolveSibling(name);
                if ((sources.contains(plain) || (allCode.contains(name) && Files.isRegularFile(plain)))
                        && Files.mismatch(file, plain) >= 0) {
                    notes.add(project.nameOf(plain) + " was used, but " + project.nameOf(file)
                            + " may be a later copy of it");
                }
            }
        }
    }
}
