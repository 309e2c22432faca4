package wumpus.tooling.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void canvasGivesIdsAndLatenessAndNoCopyTakesTheNameOfAnotherFile() throws IOException {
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
                        "hoppergrace 502 late {agent-1.py=new, agent.py=old, my_helper.py=help}",
                        "lovelaceada 501 {agent.py=ada}");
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
                .containsExactly("ada ada {agent (1).py=a, agent.py=a}", "bo bo {agent.py=b}");
        assertThat(warnings)
                .containsOnly(
                        "skipped 'notes.txt', which is nobody's submission", "found 2 students, in a folder for each");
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

    @Test
    void canvasDropsAnyRunOfCopyNumbersAndUuids() throws IOException {
        assertThat(read(
                        "ada_501_1_Agent-1-1.java",
                        "a",
                        "bo_502_2_Agent-7-3f2b8c1e-0a4d-4c6b-9e1f-123456789012-1.java",
                        "b"))
                .containsExactly("ada 501 {Agent.java=a}", "bo 502 {Agent.java=b}");
        assertThat(warnings).containsOnly("found 2 students, in a download from Canvas");
    }

    @Test
    void anonymousGradingGivesARowForEachCode() throws IOException {
        assertThat(read("anon_aB3xZ_9001_agent.py", "a", "LATE_anon_12345_9002_agent.py", "b"))
                .containsExactly("12345 12345 late {agent.py=b}", "aB3xZ aB3xZ {agent.py=a}");
    }

    @Test
    void groupsWhoseNamesEndInANumberStayApart() throws IOException {
        assertThat(read(
                        "Team_7_501_9001_agent.py",
                        "a",
                        "Lab_7_LATE_502_9002_agent.py",
                        "b",
                        "cy_503_9003_2_agent.py",
                        "c"))
                .containsExactly("cy 503 {2_agent.py=c}", "Lab_7 502 late {agent.py=b}", "Team_7 501 {agent.py=a}");
    }

    @Test
    void twoNamesWithOneIdAreRefusedByTheirFiles() {
        assertThatThrownBy(() -> read("Team_101_501_9001_agent.py", "a", "Lab_101_502_9002_agent.py", "b"))
                .isInstanceOf(BadFolderException.class)
                .hasMessageContaining("Lab_101_502_9002_agent.py and Team_101_501_9001_agent.py");
    }

    @Test
    void aFolderThatIsItselfADownloadIsRefused() {
        assertThatThrownBy(() -> read(
                        "monday/ada_501_1_agent.py",
                        "a",
                        "monday/bo_502_2_agent.py",
                        "b",
                        "friday/cy_503_3_agent.py",
                        "c"))
                .hasMessageContaining("ada_501_1_agent.py and bo_502_2_agent.py");
    }

    @Test
    void blackboardIsKnownByItsTimeInAnyLanguage() throws IOException {
        assertThat(read(
                        "Lab_5_701_poging_2026-12-01-10-52-33_agent.py",
                        "a",
                        "Lab_5_802_Tentative_2026-12-01-10-52-34_agent.py",
                        "b"))
                .containsExactly("701 701 {agent.py=a}", "802 802 {agent.py=b}");
    }

    @Test
    void moodleHasRowsForAGroupWithNoNumberAndAPersonWithOneName() throws IOException {
        assertThat(read(
                        "Default group_assignsubmission_file/agent.py",
                        "a",
                        ". Name_601_assignsubmission_file/agent.py",
                        "b"))
                .containsExactly("Default group Default group {agent.py=a}", "Name 601 {agent.py=b}");
    }

    @Test
    void aStarterFileBesideTheStudentsFoldersIsSkippedWithAWarning() throws IOException {
        assertThat(read("lab/ada/agent.py", "a", "lab/bo/agent.py", "b", "lab/starter.py", ""))
                .containsExactly("ada ada {agent.py=a}", "bo bo {agent.py=b}");
        assertThat(warnings).contains("skipped 'starter.py', which is nobody's submission");
    }

    @Test
    void namesInAnOldCodePageStayApart() throws IOException {
        byte[] bytes = Zips.in(Charset.forName("IBM437"), "Zo\u00eb/agent.py", "a", "Zo\u00e9/agent.py", "b");
        try (Archive zip =
                new Archive(Files.write(folder.resolve("all.zip"), bytes), folder.resolve("scratch"), 99, 99)) {
            assertThat(zip.top().children()).extracting(Item::name).containsExactly("Zo\u00e9", "Zo\u00eb");
        }
    }

    @Test
    void datesInAStudentsOwnFileNamesDoNotLookLikeADownload() throws IOException {
        assertThat(read(
                        "ada/src/agent.py",
                        "a",
                        "ada/results_2026_12_01.csv",
                        "",
                        "ada/plot_2025_12_01.png",
                        "",
                        "bo/agent_2026_12_01.py",
                        "",
                        "bo/hunter_2026_12_02.py",
                        ""))
                .hasSize(2);
    }

    @Test
    void aQuestionMarkInANameLeavesItsAccentsAlone() throws IOException {
        byte[] bytes = Zips.of("Jos\u00e9/agent.py", "a", "Jos\u00e9/why?.txt", "");
        try (Archive zip =
                new Archive(Files.write(folder.resolve("all.zip"), bytes), folder.resolve("scratch"), 99, 99)) {
            assertThat(zip.top().children()).extracting(Item::name).containsExactly("Jos\u00e9");
        }
    }

    @Test
    void aTarballIsOpenedAndAVirtualEnvironmentAndEmptyPartsOfAPathAreSkipped() throws IOException {
        assertThat(read(
                        "ada_501_1_work.tar-1.gz",
                                Zips.tarball("./lab/agent.py", "a", "lab/env/pyvenv.cfg", "", "lab/env/lib/x.py", ""),
                        "bo_502_2_work.zip",
                                Zips.of("/", "", "lab//agent.py", "b", "lab/pyvenv.cfg", "", "lab/Lib/x.py", "")))
                .containsExactly(
                        "ada 501 {work.tar.gz/lab/agent.py=a, work.tar.gz/lab/env/pyvenv.cfg=}",
                        "bo 502 {work.zip/lab/agent.py=b, work.zip/lab/pyvenv.cfg=}");
    }

    /** Describes each student's unpacked work. It must be the same from a zip as from a folder. */
    private List<String> read(Object... entries) throws IOException {
        Path loose = Zips.unpacked(folder.resolve("loose"), entries);
        List<String> described = describe(new Item.OnDisk(loose, loose.toRealPath()));
        try (Archive zip = new Archive(
                Files.write(folder.resolve("all.zip"), Zips.of(entries)), folder.resolve("scratch"), 99, 99)) {
            assertThat(describe(zip.top())).isEqualTo(described);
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

    @Test
    void aFileThatCanvasMayHaveRenamedHasBothNamesUnlessItIsCompiled() throws IOException {
        assertThat(read(
                        "a_501_601_q-4.json",
                        "4",
                        "a_501_602_q-6-1.json",
                        "6",
                        "b_502_603_weights-1.v1.txt",
                        "w",
                        "c_503_604_part-1.c",
                        "1",
                        "c_503_605_part-2.c",
                        "2",
                        "c_503_606_main-1.c",
                        "m"))
                .containsExactly(
                        "a 501 {q-4.json=4, q-6-1.json=6, q-6.json=6, q.json=6}",
                        "b 502 {weights-1.v1.txt=w, weights.v1.txt=w}",
                        "c 503 {main.c=m, part-1.c=1, part-2.c=2}");
    }

    @Test
    void aCanvasNameThatCanBeReadInTwoWaysGetsAWarning() throws IOException {
        read("smallid_42_9018_2026_agent.py", "a");
        assertThat(warnings).anyMatch(warning -> warning.startsWith("check the ids"));
    }

    @Test
    void blackboardsIdsComeFromItsReceiptsOrElseGetAWarning() throws IOException {
        String time = "_attempt_2026-12-01-10-52-33";
        assertThat(read("Lab_cs_ada" + time + "_a.py", "a", "Lab_cs_bob" + time + "_b.py", "b"))
                .hasSize(2);
        assertThat(warnings).anyMatch(warning -> warning.startsWith("check the ids"));
        warnings.clear();
        FileUtils.deleteDirectory(folder.resolve("loose").toFile());
        assertThat(read("Lab_cs_ada" + time + ".txt", "Name: Ada (cs_ada)\r\n", "Lab_cs_bob" + time + "_b.py", "b"))
                .satisfiesExactly(
                        ada -> assertThat(ada).startsWith("cs_ada cs_ada"),
                        bob -> assertThat(bob).startsWith("cs_bob cs_bob"));
        assertThat(warnings).noneMatch(warning -> warning.startsWith("check the ids"));
    }

    @Test
    void aTarIsOpenedWhateverItsPaddingItsNameOrTheZipAroundIt() throws IOException {
        byte[] packed = Zips.tarball("agent.py", "a");
        byte[] plain = new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes();
        assertThat(read(
                        "a/w.tar.gz",
                        Arrays.copyOf(packed, 10_240),
                        "b/w.tar.gz",
                        plain,
                        "c/w.zip",
                        Zips.stored("w.tar.gz", packed)))
                .hasSize(3)
                .allMatch(work -> work.endsWith("w.tar.gz/agent.py=a}"));
    }
}
