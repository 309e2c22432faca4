package wumpus.tooling.handin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNotesTest {
    private static final String UNUSED = "not used, as far as we can see: ";

    @TempDir
    Path folder;

    @Test
    void aFileOfAnyKindThatHadNoPartInTheRunIsNamed() throws IOException {
        assertThat(notes(
                        "main.py", "import simple\n# import smart\nname = 'smart'",
                        "simple.py", "x = 1",
                        "smart.py", "x = 2",
                        "hunter", "#!/usr/bin/env python3",
                        "CMakeLists.txt", "add_definitions(-DSMART)"))
                .containsExactly(UNUSED + "CMakeLists.txt, hunter and smart.py");
    }

    @Test
    void helpersDataTestsDocumentsAndSecondNamesNeedNoWord() throws IOException {
        assertThat(notes(
                        "main.py", "from lab import brain",
                        "main-1.py", "from lab import brain",
                        "lab/brain.py", "import rules\nopen(f'table{size}.bin')",
                        "lab/rules.py", "x = 1",
                        "table6.bin", "6",
                        "test_brain.py", "import brain",
                        "README.txt", "Hello",
                        "report.pdf", "%PDF"))
                .isEmpty();
    }

    @Test
    void javaUsesOnlyTheJarsThatItImportsAndTheClassesThatItNames() throws IOException {
        assertThat(notes(
                        "Agent.java", "import com.google.gson.Gson; class Agent { Simple brain; /* Smart brain; */ }",
                        "Simple.java", "class Simple {}",
                        "Smart.java", "class Smart {}",
                        "agent.jar", "PK1",
                        "lib/gson-2.11.jar", "PK"))
                .containsExactly(UNUSED + "Smart.java and agent.jar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A.java | Integer.getInteger("risk", 0)    | Integer.getInteger
            A.java | System.getProperty("mode")       | System.getProperty
            A.java | for (String word : args) {}      | args
            a.c    | strcmp(argv[i], "-s")            | argv
            a.py   | @click.option("--smart")         | click
            """)
    void everyWayToReadASettingIsNamed(String file, String code, String way) throws IOException {
        assertThat(notes(file, code)).singleElement().asString().startsWith(file + " uses " + way + ", but");
    }

    @Test
    void aMacroThatOnlyAnOptionCouldSetIsNamedAndAHeaderMayLieApartFromItsSource() throws IOException {
        assertThat(notes(
                        "src/main.c", "#include \"brain.h\"\n#ifdef _WIN32\n#elif defined(PART2)\n#endif",
                        "src/brain.c", "#if defined(__linux__)\n#endif",
                        "include/brain.h", "#ifndef BRAIN_H\n#define BRAIN_H\n#ifndef RISK\n#define RISK 0\n"))
                .containsExactly(
                        "include/brain.h tests the macro RISK; perhaps it needs -DRISK in a Makefile",
                        "src/main.c tests the macro PART2; perhaps it needs -DPART2 in a Makefile");
    }

    @Test
    void aModuleThatTheProgramCanDoWithoutIsNamedUnlessItLiesBesideIt() throws IOException {
        assertThat(notes(
                        "src/main.py", "try:\n  x = 1\n  import brain\nexcept: pass\ntry: import near\nexcept: pass",
                        "src/near.py", "x = 1",
                        "lib/brain.py", "x = 2"))
                .containsExactly(
                        "src/main.py plays on if it cannot import brain; perhaps Python does not find lib/brain.py");
    }

    @Test
    void anotherVersionOfAHelperIsNamedWhetherItIsHiddenOrInDoubt() throws IOException {
        assertThat(notes(
                        "main.py", "import brain, rules",
                        "brain.py", "x = 1",
                        "new/brain.py", "x = 2",
                        "new/rules.py", "y = 2",
                        "old/rules.py", "y = 1"))
                .containsExactly(
                        "files share a name, so check which was used: new/rules.py and old/rules.py",
                        UNUSED + "new/brain.py");
    }

    @Test
    void aPackageThatTheProgramCanDoWithoutIsNamed() throws IOException {
        assertThat(notes("main.py", "try:\n    import pgmpy\nexcept ImportError:\n    pgmpy = None"))
                .containsExactly("main.py plays on if it cannot import pgmpy; perhaps that is not installed");
    }

    @Test
    void dataThatIsThereIsNamedOnlyIfTheProgramWouldHideAFaultInIt() throws IOException {
        assertThat(notes(
                        "main.py", "import tables\ntry: load('q.json')\nexcept ValueError: pass",
                        "tables.py", "load('r.csv')\nglob('saved/*.bin')",
                        "q.json", "not JSON",
                        "r.csv", "1",
                        "saved/first.bin", "2"))
                .containsExactly("main.py catches errors, so it may play on if it cannot read 'q.json'");
    }

    @Test
    void theTargetsThatMakeLeavesOutAreNamed() throws IOException {
        assertThat(
                        notes(
                                "a.c", "int main() {}",
                                "Makefile",
                                        "CC := gcc\n.PHONY: all smart\nall: plain\nplain: a.o\n\tcc a.o\na.o: a.c\nsmart: a.c\n\tcc -DSMART a.c\nclean:\n\trm plain\n"))
                .containsExactly("Makefile has targets that were not made: smart");
    }

    @Test
    void aPathThatLeadsOutOfTheWorkOrIntoAHiddenFolderIsNamedAndTwoArgumentsAreNoPath() throws IOException {
        assertThat(notes(
                        "main.py",
                        "open('../data/w.txt')\nopen('.cache/q.json')\nsetting('TABLE', 't.csv')\nopen(join('data', 'u.csv'))",
                        "data/w.txt",
                        "1",
                        "t.csv",
                        "2",
                        "data/u.csv",
                        "3"))
                .containsExactly(
                        "main.py names '../data/w.txt', which is not there; perhaps it means data/w.txt",
                        "main.py names '.cache/q.json', but hidden folders are skipped");
    }

    @Test
    void aFolderOnTheWayToDataMustBeNamedInAStringAndMayBeAnArchive() throws IOException {
        assertThat(notes(
                        "main.py", "result = open('w.txt')\nZipFile('model.zip').open('q.json')",
                        "res/w.txt", "1",
                        "model.zip", "PK",
                        "model.zip-opened/q.json", "2"))
                .containsExactly("main.py names 'w.txt', which is not there; perhaps it means res/w.txt");
    }

    @Test
    void aPointerOfGitLfsIsNamed() throws IOException {
        assertThat(notes("main.py", "open('q.pkl')", "q.pkl", "version https://git-lfs.github.com/spec/v1\nsize 9\n"))
                .containsExactly("q.pkl is only a pointer of Git LFS, and not the file itself");
    }

    @Test
    void dataWhoseNameIsPutTogetherIsMissedIfNoFileIsOfItsKind() throws IOException {
        assertThat(notes("main.py", "here.with_suffix('.json')\nopen(f'q{size}.pkl')\nglob('*.csv')", "a.csv", "1"))
                .containsExactly(
                        "main.py names a .json file, but the work has none",
                        "main.py names a .pkl file, but the work has none");
    }

    @Test
    void anEntryPointOfAPythonPackageIsNamed() throws IOException {
        assertThat(notes("main.py", "x = 1", "pyproject.toml", "[project.scripts]\nhunter = 'main:smart'"))
                .containsExactly(
                        "pyproject.toml names a function to start, but only files are run; perhaps it needs a run.sh");
    }

    /** The first file is the program. */
    private List<String> notes(Object... entries) throws IOException {
        Project project = new Project(Zips.unpacked(folder, entries));
        Path program = folder.resolve((String) entries[0]);
        return FileNotes.on(List.of(new Candidate(program, folder, List.of(), false)), List.of(program), project);
    }
}
