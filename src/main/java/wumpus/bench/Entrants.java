package wumpus.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.handin.BadFolderException;
import wumpus.handin.Work;
import wumpus.link.Program;
import wumpus.link.Sandbox;
import wumpus.text.Locales;
import wumpus.text.Text;

/**
 * Finds the outside programs of a benchmark. Each method throws {@link BadFolderException} if a folder cannot be used.
 */
public final class Entrants {
    private static final String SOLO_NAME = "command";

    private final Optional<Path> logs;
    private final Optional<Path> records;

    /** Takes the folders of {@code --log} and {@code --record}. */
    public Entrants(Optional<Path> logs, Optional<Path> records) {
        logs.ifPresent(Entrants::checkNotAFile);
        records.ifPresent(Entrants::checkNotAFile);
        this.logs = logs;
        this.records = records;
    }

    public Entrant solo(Program.Launch launch, Optional<Sandbox> sandbox) {
        Program.Launch boxed = launch.inside(sandbox.map(Sandbox::reading).orElse(List.of()));
        return new Entrant(Work.of(SOLO_NAME, boxed), newLog(SOLO_NAME), records);
    }

    /** Returns an entrant that runs the same command for each folder of a class that is not hidden. */
    public List<Entrant> inFolders(Path classFolder, Program.Launch launch, Optional<Sandbox> sandbox)
            throws IOException {
        List<Entrant> entrants = new ArrayList<>();
        for (Path work : studentFolders(classFolder)) {
            String name = String.valueOf(work.getFileName());
            Locales.checkLocale(name);
            Program.Launch boxed = launch.in(work)
                    .inside(sandbox.map(box -> box.copying(work, work)).orElse(List.of()));
            entrants.add(student(Work.of(name, boxed), name));
        }
        return entrants;
    }

    /**
     * Returns an entrant for each student of a download. Students with the same name have their ids in their folders'
     * names.
     */
    public List<Entrant> handedIn(List<Work> all) {
        List<Entrant> entrants = new ArrayList<>();
        for (Work work : all) {
            String name = work.student().name();
            long withThisName = all.stream()
                    .filter(other -> other.student().name().equalsIgnoreCase(name))
                    .count();
            String folder = Text.oneLine(
                            withThisName > 1 ? name + " " + work.student().id() : name)
                    .replaceAll("[<>:\"|?*\\\\]|^\\.|^$", "_");
            entrants.add(student(work, folder));
        }
        return entrants;
    }

    private Entrant student(Work work, String folder) {
        return new Entrant(work, newLog(folder), records.map(all -> all.resolve(folder)));
    }

    private Optional<Path> newLog(String name) {
        Optional<Path> log = logs.map(all -> all.resolve(name));
        if (log.isPresent() && Files.exists(log.get())) {
            throw new BadFolderException(log.get() + " already exists, and --log never overwrites anything");
        }
        return log;
    }

    private static void checkNotAFile(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadFolderException("--log and --record take a folder, and " + folder + " is a file");
        }
    }

    private static List<Path> studentFolders(Path classFolder) throws IOException {
        if (!Files.isDirectory(classFolder)) {
            throw new BadFolderException("with --command, --class takes a folder, and " + classFolder + " is none");
        }
        try (Stream<Path> all = Files.list(classFolder)) {
            // A zip made on a Mac adds __MACOSX, which is hidden there.
            List<Path> folders = all.filter(Files::isDirectory)
                    .filter(folder -> !folder.toFile().isHidden()
                            && !String.valueOf(folder.getFileName()).matches("\\..*|__MACOSX"))
                    .sorted()
                    .toList();
            if (folders.isEmpty()) {
                throw new BadFolderException(classFolder + " holds no folders, and --class needs one for each student");
            }
            return folders;
        }
    }
}
