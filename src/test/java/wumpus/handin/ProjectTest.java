package wumpus.handin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTest {
    private static final String PYTHON = "import sys\nfor line in sys.stdin: pass\n";
    private static final String C = "int main() { return 0; }";

    @TempDir
    Path folder;

    @Test
    void aLoneProgramMayHaveAnyName() throws IOException {
        assertThat(start("lab5.py", PYTHON, "report.pdf", "")).isEqualTo("lab5.py");
    }

    @Test
    void helpersAndTestsAreNotPrograms() throws IOException {
        assertThat(start(
                        "play.py",
                        "import brain\n" + PYTHON,
                        "brain.py",
                        "x = 1",
                        "test_brain.py",
                        "import brain\n" + PYTHON))
                .isEqualTo("play.py");
    }

    @Test
    void theUsualNameWinsInAnyCase() throws IOException {
        assertThat(start("Agent.py", PYTHON, "draft.py", PYTHON, "hunter.py", PYTHON))
                .isEqualTo("Agent.py");
    }

    @Test
    void theStudentsOwnProgramWinsOverTheUnchangedExample() throws IOException {
        assertThat(start("agent.py", Files.readString(Path.of("examples/agent.py")), "mine.cpp", C))
                .isEqualTo("mine.cpp");
    }

    @Test
    void aMakefileNeedsTheLanguageOfEverySource() throws IOException {
        assertThat(new Project(Zips.unpacked(folder, "Makefile", "all:", "agent.py", PYTHON), "agent").requiredTools())
                .containsExactly("make", Language.PYTHON.tool());
    }

    @Test
    void aMainInACommentDoesNotCount() throws IOException {
        assertThat(start("one.c", "/* int main() */", "two.c", C)).isEqualTo("two.c");
    }

    @Test
    void testsComeLastAndTiesGoByDepthAndThenPath() throws IOException {
        Project project = new Project(
                Zips.unpacked(
                        folder,
                        "a/agent.py",
                        PYTHON,
                        "agent.py",
                        PYTHON,
                        "agent.cpp",
                        C,
                        "a_test.py",
                        PYTHON,
                        "util.py",
                        ""),
                "agent");
        assertThat(project.mainFiles())
                .extracting(source -> project.nameOf(source.path()))
                .containsExactly("agent.cpp", "agent.py", "a/agent.py", "util.py", "a_test.py");
    }

    @Test
    void anUnchangedExampleIsNoCandidateBesideAProgramOfTheStudentsOwn() throws IOException {
        String example = Files.readString(Path.of("examples/agent.py"));
        assertThat(new Project(Zips.unpacked(folder, "agent.py", example, "mine.py", PYTHON), "agent").mainFiles())
                .hasSize(1);
    }

    private String start(Object... files) throws IOException {
        return new Project(Zips.unpacked(folder, files), "agent")
                .mainFiles()
                .get(0)
                .path()
                .getFileName()
                .toString();
    }
}
