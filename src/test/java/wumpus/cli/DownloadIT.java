package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wumpus.tooling.handin.Zips;
import wumpus.tooling.link.Tools;

@DisabledOnOs({OS.WINDOWS, OS.MAC})
class DownloadIT {
    private static final String RESIGNS =
            "import sys\nfor line in sys.stdin:\n    if 'observation' in line: print('{\"action\":\"resign\"}', flush=True)\n";

    @TempDir
    Path folder;

    @BeforeEach
    void needTheTools() {
        Jar.need("python3", "bwrap", "javac", "g++", "make");
    }

    @Test
    void everyLanguageIsBuiltAndGradedAndAFaultCostsOnlyItsOwnRow() throws Exception {
        Path zip = download(
                "ada_501_1_agent-2.py",
                example("agent.py"),
                "bo_LATE_502_2_lab.zip",
                Zips.of(
                        "lab/src/edu/Agent.java",
                        "\ufeffpackage edu;\n" + example("Agent.java"),
                        "lab/Agent.class",
                        "old"),
                "cy_503_3_agent.cpp",
                example("agent.cpp"),
                "di_504_4_play.c",
                "#include <stdio.h>\nint main() { char line[999]; while (fgets(line, 999, stdin)) if (line[9] == 'o') { puts(\"{\\\"action\\\":\\\"shoot\\\",\\\"direction\\\":\\\"east\\\"}\"); fflush(stdout); } }",
                "di_504_5_Makefile",
                "play: play.c\n\tcc -o play play.c\n",
                "ed_505_6_agent.c",
                "int main() { return oops; }",
                "flo_506_7_work.zip",
                "not a zip",
                "gus_507_8_agent.c",
                "int main() { return *(volatile int *) 0; }");

        Result result =
                grade(zip, "--games", "60", "--log", folder.resolve("logs").toString());

        List<String> rows = result.out().lines().toList();
        assertThat(rows).hasSize(8);
        assertThat(rows.get(0))
                .startsWith("agent,size,requested,games,wins,score,low,high,stopped,id,late,note,program");
        assertThat(rows.get(1)).matches("ada,6,60,60,[234]\\d,.*,false,501,false,.*,agent.py.*");
        assertThat(rows.get(2)).matches("bo,6,60,60,[1234]\\d,.*,false,502,true,.*,lab/src/edu/Agent.java.*");
        assertThat(rows.get(3)).matches("cy,6,60,60,[1234]\\d,.*,false,503,false,.*,agent.cpp.*");
        assertThat(rows.get(4)).matches("di,6,60,\\d+,0,.*,504,false,.*,play.*");
        assertThat(rows.get(5)).contains("ed,6,60,0,0,0.0", "does not build: agent.c:1:21: error: 'oops' undeclared");
        assertThat(rows.get(6)).contains("flo,6,60,0,0,0.0", "the zip 'work.zip' cannot be opened");
        assertThat(rows.get(7)).contains("gus,6,60,10,0,0.0", "SIGSEGV");
        assertThat(folder.resolve("logs/ed/build.txt")).content().contains("gcc", "return oops;");
        assertThat(folder.resolve("logs/ada/build.txt")).content().containsPattern("is run with: .*agent.py");
        assertThat(result.err()).contains("default seed");
    }

    @Test
    void oneSubmissionGetsTheSameRowAsInTheClassAndATrialLeavesNothingInIt() throws Exception {
        byte[] work = Zips.of(
                "lab/main.py",
                "open('junk', 'x')",
                "lab/mine.py",
                "import os\nassert not os.path.exists('junk')\n" + example("hunter.py"));
        Path file = Files.write(folder.resolve("ada_LATE_501_1_lab-1.zip"), work);
        Path zip = download(file.getFileName().toString(), work);
        Result alone = InProcess.run(
                "",
                "bsd",
                "bench",
                "--games",
                "5",
                "--seed",
                "1",
                "--csv",
                "--no-sandbox",
                "--handin",
                file.toString());
        assertThat(alone.out())
                .hasLineCount(2)
                .contains("ada,,5,5,", ",501,true,", ",lab/mine.py")
                .isEqualTo(InProcess.run(
                                "", "bsd", "bench", "--games", "5", "--seed", "1", "--csv", "--class", zip.toString())
                        .out());
    }

    @Test
    void inTheSandboxAProgramHasAUserNameAndSeesItsLastResultAndTheEndOfItsInput() throws Exception {
        Path zip = download(
                "ada/agent.py",
                RESIGNS + "import os, pwd\nprint(pwd.getpwuid(os.getuid()).pw_name, line[:16], file=sys.stderr)");
        grade(zip, "--games", "2", "--log", folder.resolve("logs").toString());
        assertThat(folder.resolve("logs/ada/stderr.txt")).hasContent("student {\"type\":\"result\"");
    }

    @Test
    void aCompilerThatOnlyAnswersVersionStopsTheRunAndAMissingOneSkipsALaterCandidate() throws Exception {
        Path tools = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(
                tools.resolve("bwrap"), new Tools(System.getenv()).find("bwrap").orElseThrow());
        Files.createSymbolicLink(
                tools.resolve("python3"),
                new Tools(System.getenv()).find("python3").orElseThrow());
        Result skipped = Jar.finish(
                start(
                        Map.of("PATH", tools.toString()),
                        download("ada/agent.py", RESIGNS, "ada/draft.c", "int main() {}")),
                "");
        assertThat(skipped.out()).contains("ada,6,5,5,", "draft.c does not build: gcc is not installed");
        Files.writeString(tools.resolve("gcc"), "#!/bin/sh\necho gcc 12")
                .toFile()
                .setExecutable(true);
        Result stopped =
                Jar.finish(start(Map.of("PATH", tools.toString()), download("ada/agent.c", "int main() {}")), "");
        assertThat(stopped.err()).contains("gcc does not work", "Nobody has been graded");
        assertThat(stopped.out()).isEmpty();
        assertThat(stopped.exit()).isEqualTo(1);
    }

    @Test
    void aProgramSeesNothingOutsideItsOwnSubmissionAndKeepsNothing() throws Exception {
        Path secret = Files.writeString(folder.resolve("secret"), "");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Path zip = download(
                    "ada/hunter.py",
                    """
    import glob, os, socket, sys
    seen = {
        'file': os.path.exists('SECRET'),
        'network': socket.socket().connect_ex(('127.0.0.1', PORT)) == 0,
        'process': any(b'java' in open(p, 'rb').read().split(b'\\0')[0] for p in glob.glob('/proc/*/cmdline')),
        'memory': os.path.exists('kept'),
    }
    open('kept', 'w')
    print('saw', [name for name in seen if seen[name]], file=sys.stderr, flush=True)
    print('n\\nq', flush=True)
    sys.stdin.read()
    """.replace("SECRET", secret.toString()).replace("PORT", String.valueOf(server.getLocalPort())),
                    "bo/report.pdf",
                    "");
            for (String logs : List.of("in", "out")) {
                InProcess.run(
                        "",
                        "bsd",
                        "bench",
                        "--class",
                        zip.toString(),
                        "--games",
                        "2",
                        "--log",
                        folder.resolve(logs).toString(),
                        logs.equals("in") ? "--sandbox" : "--no-sandbox");
            }
        }

        assertThat(folder.resolve("in/ada/stderr.txt")).hasContent("saw []\nsaw []");
        assertThat(folder.resolve("out/ada/stderr.txt"))
                .content()
                .contains("saw ['file', 'network', 'process', 'memory']");
    }

    @Test
    void aMissingCompilerOrSandboxStopsTheRunBeforeAnyGrade() throws Exception {
        Path zip = download("ada/agent.c", "int main() {}", "bo/report.pdf", "");
        Path tools = Files.createDirectory(folder.resolve("bin"));
        Result noCompiler = Jar.finish(start(Map.of("PATH", tools.toString()), zip), "");
        Files.createSymbolicLink(tools.resolve("gcc"), Path.of("/usr/bin/gcc"));
        Result noSandbox = Jar.finish(start(Map.of("PATH", tools.toString()), zip), "");

        assertThat(noCompiler.err()).contains("gcc is not installed, and the submission of ada needs it");
        assertThat(noSandbox.err()).contains("bubblewrap", "--no-sandbox");
        assertThat(List.of(noCompiler, noSandbox))
                .allMatch(result -> result.exit() == 1 && result.out().isEmpty());
    }

    @Test
    void aLocaleThatCannotSpellANameStopsTheRunBeforeAnyGrade() throws Exception {
        Result result = Jar.finish(
                start(Map.of("LC_ALL", "C"), download("ada/agent.py", RESIGNS, "zoe/Zo\u00eb.py", RESIGNS)), "");

        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("locale", "Nobody has been graded").doesNotContain("Exception");
    }

    @Test
    void afterCtrlCTheRestAreNotGradedAndNoTemporaryFolderIsLeft() throws Exception {
        Process run = start(
                Map.of(),
                download(
                        "ada/agent.py",
                        RESIGNS,
                        "bo/agent.py",
                        "import signal\nsignal.pause()",
                        "cy/agent.py",
                        RESIGNS));
        BufferedReader rows = run.inputReader();
        assertThat(rows.readLine()).startsWith("agent,");
        assertThat(rows.readLine()).startsWith("ada,6,5,5,0,");
        assertThat(folder.resolve("tmp")).isNotEmptyDirectory();
        run.toHandle().destroy();

        assertThat(rows.lines())
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("bo,6,5,,,").contains("the run was stopped"),
                        row -> assertThat(row).startsWith("cy,6,5,,,").contains("the run was stopped"));
        run.waitFor();
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void foldersWhoseNamesReadAlikeAreRefused() throws Exception {
        Path all = Files.createDirectory(folder.resolve("class"));
        new ProcessBuilder("sh", "-c", "mkdir $(printf '\\377 \\376')")
                .directory(all.toFile())
                .start()
                .waitFor();
        assertThat(grade(all).err()).contains("two students would become one row");
    }

    @Test
    void aWarningFromPythonsLauncherIsNotTakenForItsPath() throws Exception {
        Path python = new Tools(System.getenv()).find("python3").orElseThrow();
        Files.writeString(folder.resolve("python3"), "#!/bin/sh\necho no such locale >&2\nexec " + python + " \"$@\"")
                .toFile()
                .setExecutable(true);
        assertThat(new Tools(Map.of("PATH", folder.toString())).find("python3")).contains(python);
    }

    @Test
    void aProgramThatIsTooSlowForALongerRunIsWarnedInAShortOne() throws Exception {
        // Each reply is well within the timeout, and each game takes over twice the half second that it may.
        Path submission = Zips.unpacked(folder, "agent.py", """
                import json, sys, time
                for seen in map(json.loads, sys.stdin):
                    if seen['type'] == 'observation':
                        time.sleep(0.45)
                        action = 'shoot' if seen['arrows'] > 1 else 'resign'
                        print(json.dumps({'action': action, 'direction': 'east'}), flush=True)
                """);
        assertThat(InProcess.run("", "bench", "--handin", submission.toString(), "--games", "2", "--timeout", "1")
                        .out())
                .contains("the program thinks for");
    }

    @Test
    void aNoteSaysHowManyGamesFailuresCostAndGivesTheExceptionOrTheLine() throws Exception {
        String java = "class A { static int f() { return f() + 1; } public static void main(String[] a) { %s; } }";
        Path zip = download(
                "deep/A.java", java.replace("%s", "f()"),
                "heap/A.java", java.replace("%s", "long[] all = new long[1 << 30]"),
                "talks/agent.py", RESIGNS + "    if 'result' in line: print('Game over', flush=True)");
        assertThat(grade(zip, "--games", "20").out().lines().skip(1))
                .satisfiesExactly(
                        deep -> assertThat(deep)
                                .contains("failed in 10 games", "java.lang.StackOverflowError")
                                .doesNotContain("A.f("),
                        heap -> assertThat(heap).contains("java.lang.OutOfMemoryError"),
                        talks -> assertThat(talks)
                                .contains("failed in 10 games: in the first, the program sent 'Game over'"));
    }

    @Test
    void aDownloadWithNoStudentsIsAUsageError() throws Exception {
        Result result = grade(download("notes.txt", ""));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("holds no students");
    }

    private Process start(Map<String, String> environment, Path zip) throws IOException {
        List<String> command =
                Jar.command("-Xmx128m", "bench", "--seed", "1", "--games", "5", "--csv", "--class", zip.toString());
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .put("TMPDIR", Files.createDirectories(folder.resolve("tmp")).toString());
        builder.environment().putAll(environment);
        return builder.start();
    }

    private static Result grade(Path zip, String... options) {
        return InProcess.run(
                "",
                Stream.concat(Stream.of("bench", "--seed", "1", "--csv", "--class", zip.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Path download(Object... entries) throws IOException {
        return Files.write(folder.resolve("submissions.zip"), Zips.of(entries));
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("examples", name));
    }
}
