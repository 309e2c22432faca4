package wumpus.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
    void herOwnProgramWinsOverTheUnchangedExample() throws IOException {
        assertThat(start("agent.py", Files.readString(Path.of("examples/agent.py")), "mine.cpp", C))
                .isEqualTo("mine.cpp");
    }

    @Test
    void aMakefileNeedsTheLanguageOfEverySource() throws IOException {
        assertThat(new Project(Zips.unpacked(folder, "Makefile", "all:", "agent.py", PYTHON), "agent").tools())
                .containsExactly("make", Language.PYTHON.tool());
    }

    @Test
    void aMainInACommentDoesNotCount() throws IOException {
        assertThat(start("one.c", "/* int main() */", "two.c", C)).isEqualTo("two.c");
    }

    @Test
    void twoProgramsAreNeverGuessedBetween() {
        assertThatThrownBy(() -> start("agent.py", PYTHON, "agent.cpp", C))
                .hasMessageStartingWith("several programs found, such as agent.cpp and agent.py");
    }

    @Test
    void workWithNoProgramSaysSo() {
        assertThatThrownBy(() -> start("report.pdf", "", "Agent.class", "")).hasMessageStartingWith("no program found");
    }

    private String start(Object... files) throws IOException {
        return new Project(Zips.unpacked(folder, files), "agent")
                .start()
                .path()
                .getFileName()
                .toString();
    }
}
