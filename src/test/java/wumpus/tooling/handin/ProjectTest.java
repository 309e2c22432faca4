package wumpus.tooling.handin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
    private static final String PYTHON = "if __name__ == '__main__': pass\n";

    @TempDir
    Path folder;

    @Test
    void programsComeBeforeHelpersAndTestsSoThatTheyFitUnderTheCap() throws IOException {
        assertThat(starts("a.py", "x = 1", "test_a.py", "import a\n" + PYTHON, "long/play.py", "import a\n" + PYTHON))
                .startsWith("long/play.py")
                .hasSize(3);
    }

    @Test
    void aSecondNameForTheSameFileIsNoSecondProgram() throws IOException {
        assertThat(starts("agent-1.py", PYTHON, "agent.py", PYTHON)).containsExactly("agent.py");
    }

    @Test
    void aMainInACommentDoesNotCount() throws IOException {
        assertThat(starts("one.c", "/* int main() */", "two.c", "int main() {}"))
                .containsExactly("two.c");
    }

    @Test
    void aMakefileNeedsTheLanguageOfEverySource() throws IOException {
        assertThat(new Project(Zips.unpacked(folder, "Makefile", "all:", "agent.py", PYTHON)).requiredTools())
                .containsExactly("make", Language.PYTHON.tool());
    }

    @ParameterizedTest
    @CsvSource({"agent.py, # Ada", "Agent.java, // Ada", "agent.cpp, /* Ada */"})
    void ourExampleIsKnownWhateverItsCommentsAndSpacing(String name, String comment) throws IOException {
        String example = Files.readString(Path.of("examples", name));
        Project project = new Project(Zips.unpacked(
                folder,
                "a/" + name,
                comment + "\n\n" + example.replace("\n", "\r\n"),
                "b/" + name,
                example.replace("shoot", "move")));
        assertThat(project.examples()).containsExactly(folder.resolve("a/" + name));
    }

    @Test
    void ofTwoScriptsAtTheSameDepthNeitherIsTheHighest() throws IOException {
        assertThat(new Project(Zips.unpacked(folder, "new/run.sh", "", "old/run.sh", "")).highestScript())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '', UTF-8", "windows-1252, '', windows-1252", "UTF-8, \ufeff, UTF-8", "UTF-16LE, \ufeff, UTF-8"
    })
    void onlyASourceWithAByteOrderMarkIsSavedAgain(String saved, String mark, String after) throws IOException {
        String source = "class A { char c = '\u00b0'; }";
        new Project(Zips.unpacked(folder, "A.java", (mark + source).getBytes(saved)));
        assertThat(folder.resolve("A.java")).hasBinaryContent(source.getBytes(after));
    }

    private List<String> starts(Object... files) throws IOException {
        Project project = new Project(Zips.unpacked(folder, files));
        return project.ownPrograms().stream().map(project::nameOf).toList();
    }
}
