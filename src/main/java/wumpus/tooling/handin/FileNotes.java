package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import wumpus.text.Text;

/** Says which files and make targets of a work were not used. It starts with the {@link CodeNotes} of each program. */
final class FileNotes {
    private static final Pattern TARGET = Pattern.compile("(?m)^(?!(?:dist)?clean\\b)(\\w[\\w-]*)[ \\t]*:(?!=)");

    /** Files that no program would use: hidden ones, documents, pictures and old compiled code. */
    private static final String NEVER_USED = "(?is)(\\.|readme|licen[cs]e).*|receipt|pyvenv\\.cfg|\\w+-info\\.java"
            + "|.*\\.(pdf|md|docx?|odt|rtf|tex|pptx?|html?|png|jpe?g|gif|svg|class|o|pyc|iml)";

    private static final String LFS_POINTER = "version https://git-lfs.";
    private static final int LONGEST_LFS_POINTER = 1024;

    private final Project project;
    private final Set<String> notes = new LinkedHashSet<>();

    /** The files that a note has named already. */
    private final Set<Path> named = new HashSet<>();

    private FileNotes(Project project) {
        this.project = project;
    }

    /** {@code programs} are the files of all the programs in the work, and {@code players} those that have played. */
    static List<String> on(List<Candidate> players, Collection<Path> programs, Project project) throws IOException {
        FileNotes search = new FileNotes(project);
        CodeNotes code = new CodeNotes(players, project);
        search.notes.addAll(code.notes());
        search.named.addAll(code.namedFiles());
        for (Path makefile : project.makefiles()) {
            search.lookForTargets(makefile);
        }
        search.lookForEntryPoints();
        search.lookForLfsPointers();
        search.nameTheUnused(programs);
        return List.copyOf(search.notes);
    }

    private void lookForEntryPoints() throws IOException {
        for (Path file : project.files("pyproject\\.toml")) {
            if (SourceFile.textOf(file).contains("scripts]")) {
                notes.add(project.nameOf(file)
                        + " names a function to start, but only files are run; perhaps it needs a run.sh");
                named.add(file);
            }
        }
    }

    /** A download from GitHub may hold a few lines of text in place of each large file. */
    private void lookForLfsPointers() throws IOException {
        for (Path file : project.files(".*")) {
            if (Files.size(file) < LONGEST_LFS_POINTER
                    && SourceFile.textOf(file).startsWith(LFS_POINTER)) {
                notes.add(project.nameOf(file) + " is only a pointer of Git LFS, and not the file itself");
            }
        }
    }

    private void nameTheUnused(Collection<Path> programs) throws IOException {
        List<Path> starts = new ArrayList<>(programs);
        starts.addAll(project.makefiles());
        UsedFiles used = new UsedFiles(starts, project);
        List<Path> files = project.files(".*");
        Set<Path> needNoNote = new HashSet<>(named);
        needNoNote.addAll(project.tests());
        needNoNote.addAll(project.files(NEVER_USED));
        files.stream().filter(used::contains).forEach(needNoNote::add);
        List<Path> unused = new ArrayList<>();
        for (Path file : files) {
            // An archive of data is there twice, and only the closed one needs a word.
            boolean isNew = !needNoNote.contains(file) && !project.nameOf(file).contains(Unpacker.OPENED + "/");
            for (Path other : needNoNote) {
                isNew = isNew && !Project.areTwins(file, other);
            }
            if (isNew) {
                unused.add(file);
                needNoNote.add(file);
            }
        }
        notes.addAll(project.note("not used, as far as we can see", unused));
    }

    /** Make builds only the first target, and what that needs. */
    private void lookForTargets(Path makefile) throws IOException {
        String text = SourceFile.textOf(makefile);
        String needs = text.replaceAll("(?m)^(\\.PHONY.*|\\t.*|#.*|[^:=\\n]*[:=])", " ");
        List<String> others = TARGET.matcher(text)
                .results()
                .skip(1)
                .map(found -> found.group(1))
                .filter(target -> !List.of(needs.split("\\s+", -1)).contains(target))
                .toList();
        if (!others.isEmpty()) {
            notes.add(project.nameOf(makefile) + " has targets that were not made: " + Text.list(others, "and"));
        }
    }
}
