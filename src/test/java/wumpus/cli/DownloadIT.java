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
        assertThat(rows)
                .hasSize(8)
                .startsWith("agent,size,requested,games,wins,score,low,high,stopped,id,late,note,program");
        assertThat(rows.get(1))
                .matches("ada,6,60,60,[234]\\d,.*,false,501,false,\"this is our example, unchanged\",agent.py");
        assertThat(rows.get(2)).matches("bo,6,60,60,[1234]\\d,.*,false,502,true,,lab/src/edu/Agent.java");
        assertThat(rows.get(3)).matches("cy,6,60,60,[1234]\\d,.*,false,503,false,.*example.*,agent.cpp");
        assertThat(rows.get(4)).matches("di,6,60,\\d+,0,.*,504,false,.*,play");
        assertThat(rows.get(5)).contains("ed,6,60,0,0,0.0", "the build failed: agent.c:1:21: error: 'oops' undeclared");
        assertThat(rows.get(6)).contains("flo,6,60,0,0,0.0", "the zip 'work.zip' cannot be opened");
        assertThat(rows.get(7)).contains("gus,6,60,10,0,0.0", "SIGSEGV");
        assertThat(folder.resolve("logs/ed/build.txt")).content().contains("gcc", "return oops;");
        assertThat(folder.resolve("logs/ada/build.txt")).content().containsPattern("is run with: .*agent.py");
        assertThat(result.err()).contains("default seed", "an unchanged example is graded", "for ada and cy");
    }

    @Test
    void aProgramFindsItsHelpersAndResourcesAndWorkWithNoProgramSaysWhy() throws Exception {
        Path zip = download(
                "a/agent.py",
                RESIGNS.replace("for line", "def main():\n  for line"),
                "a/run.py",
                "import agent\nagent.main()",
                "b/src/Agent.java",
                example("Agent.java")
                        .replace(
                                "class Agent {",
                                "class Agent { static { Agent.class.getResource(\"/w.txt\").getPath();"
                                        + " Agent.class.getResource(\"/tables/q.txt\").getPath(); }"),
                "b/src/w.txt",
                "",
                "b/res/tables/q.txt",
                "",
                "c/agent.py",
                RESIGNS,
                "c/Makefile",
                "run:\n\tpython3 agent.py\n",
                "d/agent.c",
                "int main() {",
                "d/Makefile",
                "all:\n\tno-such-compiler agent.c\n",
                "e/agent.ipynb",
                "",
                "e/work.rar",
                "",
                "f/No space left.zip",
                "broken");
        assertThat(grade(zip, "--games", "5").out().lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("a,6,5,5,").endsWith(",,run.py"),
                        row -> assertThat(row).startsWith("b,6,5,5,").endsWith(",,src/Agent.java"),
                        row -> assertThat(row).startsWith("c,6,5,5,").endsWith(",,agent.py"),
                        row -> assertThat(row)
                                .contains(
                                        "the build failed: make: no-such-compiler: No such file",
                                        "agent.c was not run"),
                        row -> assertThat(row).contains("no program found in: agent.ipynb and work.rar"),
                        row -> assertThat(row).contains("the zip 'No space left.zip' cannot be opened"));
    }

    @Test
    void oneStudentsWorkGetsTheSameRowAsInTheClassAndATrialLeavesNothingInIt() throws Exception {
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
        assertThat(skipped.out())
                .contains("ada,6,5,5,", "draft.c was not run: it was skipped, as gcc is not installed");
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
    void aHelperIsBuiltWhateverItsName() throws Exception {
        Path zip = download(
                "ada/agent.c",
                "void setup(); int main() { setup(); }",
                "ada/setup.c",
                "void setup() {}",
                "bo/src/edu/Agent.java",
                "package edu; class Agent { public static void main(String[] a) { new HitTest(); } }",
                "bo/src/edu/HitTest.java",
                "package edu; class HitTest {}",
                "bo/src/edu/AgentTest.java",
                "import org.junit.Test;",
                "bo/src/module-info.java",
                "module lab { requires junit; }",
                "cy/wumpus/agent.py",
                "from cave import wumpus",
                "cy/wumpus/cave.py",
                "wumpus = 1",
                "di/wumpus/agent.py",
                "from wumpus import cave\nfrom . import cave",
                "di/wumpus/cave.py",
                "");

        assertThat(grade(zip, "--games", "1").out().lines().skip(1))
                .hasSize(4)
                .allMatch(row -> row.contains("exited with code 0"));
    }

    @Test
    void aProgramSeesNothingOutsideItsOwnWorkAndKeepsNothing() throws Exception {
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

        assertThat(noCompiler.err()).contains("gcc is not installed, and the work of ada needs it");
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
                .containsExactly(
                        "bo,6,5,,,,,,true,bo,false,not graded: the run was stopped,agent.py,1",
                        "cy,6,5,,,,,,true,cy,false,not graded: the run was stopped,agent.py,1");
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
    void oldIncludesAndOldHeadersAndAHelperNamedLikeATestDoNotSpoilABuild() throws Exception {
        String main = "int hit(); int main() { return hit(); }";
        String hit = "int hit() { return 7; }";
        Path zip = download(
                "a/agent.c",
                "// #include \"hit.c\"\n" + main,
                "a/hit.c",
                hit,
                "b/agent.c",
                main,
                "b/hit.c",
                hit,
                "b/old/agent.c",
                "#include \"hit.c\"\n" + main,
                "c/agent.c",
                main,
                "c/hit_test.c",
                hit,
                "d/src/agent.c",
                "#include \"hit.h\"\n" + main,
                "d/include/hit.h",
                hit,
                "d/backup/hit.h",
                hit.replace('7', '1'));
        List<String> rows = grade(zip, "--games", "1").out().lines().skip(1).toList();
        assertThat(rows).hasSize(4).allMatch(row -> row.contains("the program exited with code 7"));
        assertThat(rows.get(3)).contains("files share a name", "backup/hit.h and include/hit.h");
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
        return withoutSeed(InProcess.run(
                "",
                Stream.concat(Stream.of("bench", "--seed", "1", "--csv", "--class", zip.toString()), Stream.of(options))
                        .toArray(String[]::new)));
    }

    private static Result withoutSeed(Result result) {
        return new Result(
                result.exit(),
                result.out().replaceAll("(?m),(seed|1),[a-z-]*$|not clearly better than [^)]*\\)(; )?", ""),
                result.err());
    }

    private Path download(Object... entries) throws IOException {
        return Files.write(folder.resolve("submissions.zip"), Zips.of(entries));
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("examples", name));
    }
}
