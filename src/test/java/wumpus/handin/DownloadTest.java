package wumpus.handin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void canvasGivesIdsAndLatenessAndTheLastCopyOfAFileItsOwnName() throws IOException {
        assertThat(read(
                        "hoppergrace_LATE_502_9003_agent-1.py",
                        "new",
                        "hoppergrace_LATE_502_900_agent.py",
                        "old",
                        "hoppergrace_LATE_502_9004_my_helper.py",
                        "help",
                        "lovelaceada_501_9001_agent.py",
                        "ada"))
                .containsExactly(
                        "hoppergrace 502 late {agent.py=new, my_helper.py=help}", "lovelaceada 501 {agent.py=ada}");
    }

    @Test
    void moodleJoinsAStudentsFoldersAndKeepsTwoStudentsWithOneNameApart() throws IOException {
        assertThat(read(
                        "Ann Lee_601_assignsubmission_file_/src/agent.py",
                        "a",
                        "Ann Lee_601_assignsubmission_onlinetext/onlinetext.html",
                        "hi",
                        "Ann Lee_602_assignsubmission_file/agent.py",
                        "b",
                        "Bo_Wu_603_assignsubmission_file_agent.py",
                        "c"))
                .containsExactly(
                        "Ann Lee 601 {src/agent.py=a, text/onlinetext.html=hi}",
                        "Ann Lee 602 {agent.py=b}",
                        "Bo_Wu 603 {agent.py=c}");
    }

    @Test
    void blackboardCountsOnlyTheLatestAttempt() throws IOException {
        assertThat(read(
                        "Lab_5_s701_attempt_2026-12-01-10-52-33_old.py",
                        "old",
                        "Lab_5_s701_attempt_2026-12-02-08-00-00_agent.py",
                        "new",
                        "Lab_5_s701_attempt_2026-12-02-08-00-00.txt",
                        "r",
                        "Lab_5_t_702_attempt_2026-12-01-10-52-33.txt",
                        "r"))
                .containsExactly("s701 s701 {agent.py=new, receipt=r}", "t_702 t_702 {receipt=r}");
    }

    @Test
    void aTopFolderAndClutterAreSkippedAndAStrayFileIsNamed() throws IOException {
        assertThat(read(
                        "lab/ada/agent (1).py",
                        "a",
                        "lab/ada/._agent.py",
                        "",
                        "lab/bo/agent.py",
                        "b",
                        "lab/notes.txt",
                        "",
                        "__MACOSX/lab/._ada",
                        ""))
                .containsExactly("ada ada {agent.py=a}", "bo bo {agent.py=b}");
        assertThat(warnings).containsOnly("skipped 'notes.txt', which is no student's work");
    }

    @Test
    void aStrayFileThatLooksLikeCanvasDoesNotReplaceTheClass() throws IOException {
        assertThat(read("ada/agent.py", "a", "bo/agent.py", "b", "grades_2026_12_draft.csv", ""))
                .containsExactly("ada ada {agent.py=a}", "bo bo {agent.py=b}");
    }

    @Test
    void noFileGetsAHiddenNameBack() throws IOException {
        assertThat(read("ada_501_1_agent.py", "a", "ada_501_2_.build", "", "ada_501_3_(1).build", "b"))
                .containsExactly("ada 501 {(1).build=b, agent.py=a}");
    }

    @Test
    void aLoneStudentsFolderIsNotTakenForATopFolder() throws IOException {
        assertThat(read("ada/src/agent.py", "a")).containsExactly("ada ada {src/agent.py=a}");
    }

    @Test
    void aZipFromWindowsIsOpenedWithItsBackslashesAndItsOwnEncoding() throws IOException {
        byte[] zip = Zips.in(Charset.forName("IBM437"), "lab\\agent.py", "a", "lab\\.r\u00e9sum\u00e9", "");
        assertThat(read("ada_501_9001_work.zip", zip)).containsExactly("ada 501 {work.zip/lab/agent.py=a}");
    }

    /** Describes each student's unpacked work. It must be the same from a zip as from a folder. */
    private List<String> read(Object... entries) throws IOException {
        Path loose = Zips.unpacked(folder.resolve("loose"), entries);
        List<String> described = describe(new Item.OnDisk(loose, loose.toRealPath()));
        try (ZipFile zip = Item.openZip(Files.write(folder.resolve("all.zip"), Zips.of(entries)))) {
            assertThat(describe(Item.topOf(zip))).isEqualTo(described);
        }
        return described;
    }

    private List<String> describe(Item top) throws IOException {
        List<String> all = new ArrayList<>();
        for (Download.Submission submission : Download.read(top, warnings::add)) {
            Path copy = Files.createTempDirectory(folder, "copy");
            new Unpacker().copy(submission.items(), copy);
            Map<String, String> files = new TreeMap<>();
            try (Stream<Path> walk = Files.walk(copy)) {
                for (Path file : walk.filter(Files::isRegularFile).toList()) {
                    files.put(copy.relativize(file).toString().replace('\\', '/'), Files.readString(file));
                }
            }
            Student student = submission.student();
            all.add(student.name() + " " + student.id() + (student.late() ? " late " : " ") + files);
        }
        return all;
    }
}
