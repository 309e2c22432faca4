package wumpus.tooling.handin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import wumpus.text.Text;

/**
 * Looks through a graded program for what it may have lacked. A program that plays on without its data or its arguments
 * fails no game, so nothing else would say why its score is low. These are only guesses, and choose nothing.
 */
final class Doubts {
    /** A string that ends like the name of a file. */
    private static final Pattern FILE_NAME = Pattern.compile("[\"']([^\"'\\n{}%]{1,200}?\\.\\w{1,6})(?=[\"'/])");

    private static final Pattern DATA =
            Pattern.compile("(?i).*\\.(json|pkl|pickle|np[yz]|csv|txt|bin|dat|pth?|ser|ini|ya?ml|toml|properties)");
    private static final Pattern SETTINGS =
            Pattern.compile("sys\\.argv|argparse|os\\.environ|getenv|\\barg[sv]\\s*(\\.length|\\[\\d)");

    private Doubts() {}

    static List<String> about(Candidate program, Project project) throws IOException {
        Set<String> notes = new LinkedHashSet<>();
        for (SourceFile source : project.sourcesOf(program.file())) {
            String code = source.language().withoutComments(SourceFile.textOf(source.path()), "$1");
            String name = project.nameOf(source.path());
            if (SETTINGS.matcher(code).find() && !program.file().endsWith(Build.SCRIPT)) {
                notes.add(name + " reads arguments or variables, and got none; perhaps it needs a run.sh");
            }
            // The parts of a path may be given as "data", "q.json".
            FILE_NAME
                    .matcher(code.replaceAll("[\"'] ?[,/] ?[\"']", "/"))
                    .results()
                    .flatMap(found -> missing(found.group(1).replace("\\\\", "\\"), project).stream())
                    .forEach(doubt -> notes.add(name + " names " + doubt));
        }
        return List.copyOf(notes);
    }

    private static Optional<String> missing(String path, Project project) {
        String ending = "/" + path.replaceFirst("^[./]*/", "");
        List<Path> alike = project.files("(?i)" + Pattern.quote(FilenameUtils.getName(path)));
        if (alike.stream()
                .anyMatch(
                        file -> file.toString().replace(File.separatorChar, '/').endsWith(ending))) {
            return Optional.empty();
        } else if (alike.isEmpty()) {
            return Optional.of(Text.quote(path) + ", which is not in the work")
                    .filter(doubt -> DATA.matcher(path).matches());
        }
        return Optional.of(
                Text.quote(path) + ", which is not in the work; perhaps it means " + project.nameOf(alike.get(0)));
    }
}
