package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.tooling.handin.Zips;

/** Neither another student nor the computer may change a grade. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class FairGradingIT {
    @TempDir
    Path folder;

    private String good;

    @BeforeEach
    void needTheTools() throws IOException {
        Jar.need("python3", "bwrap", "javac", "g++", "make");
        good = Files.readString(Path.of("examples/agent.py"));
        Files.createDirectory(folder.resolve("tmp"));
    }

    @Test
    void aCommandRunsOnAPrivateCopyOfEachWorkAlsoInAZip() throws Exception {
        String vandal = "import os\nos.system('rm -f agent.py ../bo/*')\n";
        Path all = handIn("ada/agent.py", vandal + good, "bo/work.zip", Zips.of("lab/agent.py", good));
        for (String sandbox : List.of("--sandbox", "--no-sandbox")) {
            assertThat(rows(grade(all, "--command", "python3 agent.py", sandbox)))
                    .hasSize(2)
                    .allMatch(row -> row.matches("\\w+,6,5,5,4,.*"));
        }
        assertThat(all.resolve("ada/agent.py")).exists();
        assertThat(all.resolve("bo/work.zip")).exists();
    }

    @Test
    void withNoSeedEachRunDrawsAndPrintsANewOne() throws Exception {
        Path all = handIn("ada/report.pdf", "");
        Set<String> seeds = new HashSet<>();
        for (String how : List.of("--class", "--handin")) {
            Result result = InProcess.run("", "bench", "--games", "1", "--csv", how, all.toString());
            String seed = rows(result).get(0).replaceFirst(".*,(\\d+),failed", "$1");
            assertThat(seed).matches("\\d{15}");
            assertThat(result.err()).contains("--seed " + seed).doesNotContain("practised");
            seeds.add(seed);
        }
        assertThat(seeds).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"-4, false", "-3, true", "10000, true", "10001, false"})
    void aSeedWhoseCavesOverlapThePracticeRunGetsAWarning(String seed, boolean warns) throws Exception {
        Result result = InProcess.run(
                "",
                "bench",
                "--games",
                "5",
                "--seed",
                seed,
                "--class",
                handIn("ada/report.pdf", "").toString());
        assertThat(result.err().contains("practised")).isEqualTo(warns);
    }

    @Test
    void eachExcessCostsItsOwnRowAndItsNoteNamesTheLimit() throws Exception {
        String stay = "\nimport signal; signal.pause()";
        Result result = grade(handIn(
                "a/agent.py",
                "table = b'x' * (3 << 30)" + stay,
                "b/agent.py",
                "for i in range(60): open(f'/dev/shm/{i}', 'wb').write(bytes(10 << 20))" + stay,
                "c/agent.py",
                "import threading\nfor i in range(600): threading.Thread(target=threading.Event().wait).start()",
                "d/Makefile",
                "all:\n\tyes > out.txt\n",
                "e/agent.py",
                good));
        assertThat(result.exit()).isZero();
        assertThat(rows(result))
                .satisfiesExactly(
                        row -> assertThat(row).contains("a,6,5,1,0,", "limit of 2048 MB of memory"),
                        row -> assertThat(row).contains("b,6,5,1,0,", "limit of 500 MB of files"),
                        row -> assertThat(row).contains("c,6,5,1,0,", "limit of 500 processes"),
                        row -> assertThat(row).contains("d,6,5,0,0,", "limit of 150 MB of files"),
                        row -> assertThat(row).startsWith("e,6,5,5,4,"));
    }

    @Test
    void aLargeTableInJavaAndTheAddressSanitizerAreWithinTheLimits() throws Exception {
        String table =
                "class Agent { static byte[] table = new byte[500 << 20]; static { java.util.Arrays.fill(table, (byte) 1); }";
        Result result = grade(handIn(
                "a/Agent.java", Files.readString(Path.of("examples/Agent.java")).replace("class Agent {", table),
                "b/agent.cpp", Files.readString(Path.of("examples/agent.cpp")),
                "b/Makefile", "all:\n\tg++ -fsanitize=address -o agent agent.cpp\n"));
        assertThat(rows(result))
                .hasSize(2)
                .allMatch(row -> row.matches("\\w,6,5,5,[1-5],.*"))
                .noneMatch(row -> row.contains("the program"));
    }

    @Test
    void onASmallDiskAnOversizedStudentFailsAloneAndAFailedBuildIsNotGraded() throws Exception {
        Path download = Files.write(
                folder.resolve("class.tar.gz"),
                Zips.tarball(
                        "ada/agent.py",
                        good,
                        "ada/log.txt",
                        new byte[60 << 20],
                        "bo/agent.c",
                        "char table[4 << 20] = {1}; int main() { return table[0]; }",
                        "cy/agent.py",
                        good));
        Result result = Jar.finish(
                start(
                        List.of("bwrap", "--dev-bind", "/", "/", "--size", "3000000", "--tmpfs", folder + "/tmp"),
                        download),
                "");
        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(rows(result))
                .satisfiesExactly(
                        row -> assertThat(row).contains("ada,6,5,0,0,", "over 50 MB"),
                        row -> assertThat(row).contains("bo,6,5,,,", "not graded: the disk", "too full"),
                        row -> assertThat(row).startsWith("cy,6,5,5,4,"));
    }

    @Test
    void aRunThatIsSuspendedForLongerThanTheTimeoutCostsNoGame() throws Exception {
        // In its second game, the agent does what Ctrl-Z and fg do to the grader and to itself.
        String suspends = "import os, itertools\ngames = itertools.count()\n"
                + good.replace(
                        "agent = Agent(message)",
                        "agent = Agent(message); next(games) == 1 and os.system(f'p=\"{os.getppid()} {os.getpid()}\"; kill -STOP $p; sleep 1.5; kill -CONT $p')");
        Result result =
                Jar.finish(start(List.of(), handIn("ada/agent.py", suspends), "--no-sandbox", "--timeout", "0.7"), "");
        assertThat(rows(result).get(0)).startsWith("ada,6,5,5,4,").doesNotContain("did not answer");
    }

    @Test
    void ctrlZSuspendsASandboxedProgramUntilTheGraderContinues() throws Exception {
        String waits = "import signal\nopen('/proc/self/comm', 'w').write('waiting')\nsignal.pause()";
        Process grader = start(List.of(), handIn("ada/agent.py", waits), "--timeout", "0");
        try {
            await(() -> grader.descendants().anyMatch(process -> stat(process).contains("(waiting)")));
            ProcessHandle agent = grader.descendants()
                    .filter(process -> stat(process).contains("(waiting)"))
                    .findFirst()
                    .orElseThrow();
            signal("TSTP", grader);
            await(() -> stat(agent).contains(") T ") && stat(grader.toHandle()).contains(") T "));
            signal("CONT", grader);
            await(() -> stat(agent).contains(") S "));
        } finally {
            grader.destroyForcibly();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--sandbox", "--no-sandbox"})
    void theStackHas32MegabytesWhateverTheTeachersShellSays(String sandbox) throws Exception {
        Path all = handIn("ada/agent.py", "");
        List<String> small = List.of("sh", "-c", "ulimit -S -s 4096; exec \"$@\"", "sh");
        Result result = Jar.finish(start(small, all, sandbox, "--command", "sh -c 'ulimit -s >&2; exit 1'"), "");
        assertThat(rows(result).get(0)).contains("saying '32768'");
    }

    @Test
    void aHardLimitBelowThatStackStopsTheRun() throws Exception {
        List<String> small = List.of("sh", "-c", "ulimit -s 4096; exec \"$@\"", "sh");
        Result result = Jar.finish(start(small, handIn("ada/agent.py", good)), "");
        assertThat(result.exit()).isNotZero();
        assertThat(result.err()).contains("stack of 32 MB", "ulimit -H -s");
        assertThat(rows(result)).isEmpty();
    }

    @Test
    void hangingAndEndlessThinkingAreTooSlow() throws Exception {
        String answersOnce = "print('{\"action\":\"shoot\",\"direction\":\"east\"}', flush=True)\n";
        Path all = handIn(
                "a/agent.py", answersOnce + "import signal; signal.pause()",
                "b/agent.py", answersOnce + "while True: pass");
        assertThat(rows(grade(all, "--timeout", "0.1"))).hasSize(2).allMatch(row -> row.contains("did not answer"));
    }

    @Test
    void pythonHashesStringsAlikeInEveryRun() throws Exception {
        Path all = handIn("ada/agent.py", "import sys\nsys.exit(str(hash('north')))");
        assertThat(rows(grade(all, "--no-sandbox")))
                .isEqualTo(rows(grade(all)))
                .singleElement()
                .asString()
                .containsPattern("saying '-?\\d{9}");
    }

    @Test
    void aRunClearsAwayTheFolderOfAKilledRunButNotThatOfARunningOne() throws Exception {
        Process killed = start(List.of(), handIn("ada/agent.py", "import signal\nsignal.pause()"), "--timeout", "0");
        assertThat(killed.inputReader().readLine()).startsWith("agent,");
        Path empty = Zips.unpacked(folder.resolve("other"), "bo/report.pdf", "");
        Jar.finish(start(List.of(), empty), "");
        assertThat(folder.resolve("tmp").toFile().list()).hasSize(1);

        killed.destroyForcibly().waitFor();
        Jar.finish(start(List.of(), empty), "");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    private static void signal(String name, Process process) throws Exception {
        new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid())
                .start()
                .waitFor();
    }

    /** Returns the line that gives the name and the state of a process. */
    private static String stat(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), "stat"));
        } catch (IOException ended) {
            return "";
        }
    }

    /** Nothing announces a change in the state of another process, so it is polled until the test's timeout. */
    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Thread.onSpinWait();
        }
    }

    private Path handIn(Object... entries) throws IOException {
        return Zips.unpacked(folder.resolve("class"), entries);
    }

    private static String[] arguments(Path download, String... options) {
        return Stream.concat(
                        Stream.of("bench", "--games", "5", "--seed", "718281", "--csv", "--class", download.toString()),
                        Stream.of(options))
                .toArray(String[]::new);
    }

    private static Result grade(Path download, String... options) {
        return InProcess.run("", arguments(download, options));
    }

    private Process start(List<String> before, Path download, String... options) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(before.stream(), Jar.command(arguments(download, options)).stream())
                        .toList());
        builder.environment().put("TMPDIR", folder + "/tmp");
        return builder.start();
    }

    private static List<String> rows(Result result) {
        return result.out().lines().skip(1).toList();
    }
}
