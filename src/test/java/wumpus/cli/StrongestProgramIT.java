package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.tooling.gridbench.GridSeries;
import wumpus.tooling.handin.Classroom;
import wumpus.tooling.handin.Submission;
import wumpus.tooling.handin.Zips;
import wumpus.tooling.link.Job;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/** Which program of a submission is graded, and what its notes say. Each case is one student of a shared class. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StrongestProgramIT {
    private static final String WEAK =
            "import sys\nfor line in sys.stdin:\n    if 'observation' in line: print('{\"action\":\"resign\"}', flush=True)\n";
    private static final String WEAK_C = """
            #include <stdio.h>
            #include <string.h>
            int main() {
                char line[999];
            #ifdef DEBUG
                puts("debugging");
            #endif
                while (fgets(line, 999, stdin))
                    if (strstr(line, "observation")) { puts("{\\"action\\":\\"resign\\"}"); fflush(stdout); }
            }
            """;
    private static final String CALLS_HIT = "int hit(); int main() { return hit(); }";
    private static final String HIT = "int hit() { return 7; }";

    /** A submission, and what must be true once it is built. Its name is that of the test, and of its folder. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Case(String name, Consumer<Submission> check, Object... files) {}

    private Workspace workspace;
    private String example;
    private String good;

    @BeforeAll
    void needTheTools() throws IOException {
        Jar.need("python3", "bwrap", "javac", "gcc", "g++", "make");
        workspace = new Workspace(System.getenv());
        example = Files.readString(Path.of("examples/agent.py"));
        good = example + "mine = True\n";
    }

    @AfterAll
    void deleteTheCopies() {
        if (workspace != null) {
            workspace.close();
        }
    }

    @TestFactory
    List<DynamicTest> aSoundSubmissionHasNoNote(@TempDir Path folder) throws IOException {
        return testsOf(
                folder,
                new Case(
                        "beside the greeting of an IDE",
                        sound("agent.py"),
                        "agent.py",
                        good,
                        "main.py",
                        "print('Hi')",
                        "Main.java",
                        java("Main", "System.out.println(\"Hi\");")),
                new Case(
                        "beside a script for tuning",
                        sound("agent.py"),
                        "agent.py",
                        good,
                        "tune.py",
                        "import agent\nprint('best: 3')"),
                new Case(
                        "beside a test that fails",
                        sound("agent.py"),
                        "agent.py",
                        good,
                        "test_agent.py",
                        "import no_such_package"),
                new Case(
                        "beside results and logs",
                        sound("agent.py"),
                        "agent.py",
                        good,
                        "results.txt",
                        "57",
                        "requirements.txt",
                        "",
                        "logs/1.in",
                        ""),
                new Case(
                        "beside a file that says ANSI",
                        sound("agent.py"),
                        "agent.py",
                        good,
                        "notes.xml",
                        "<?xml version=\"1.0\" encoding=\"ANSI\"?>"),
                new Case(
                        "beside our examples",
                        sound("mine.py").andThen(logs("agent.py is our example")),
                        "mine.py",
                        WEAK,
                        "agent.py",
                        "# Ada\n" + example,
                        "join.py",
                        Files.readString(Path.of("examples/join.py")),
                        "Agent.java",
                        Files.readString(Path.of("examples/Agent.java"))),
                new Case("with only our example", sound("agent.py"), "agent.py", example, "helper.py", "x = 1"),
                new Case(
                        "beside the files of CMake",
                        sound("main.c"),
                        "main.c",
                        WEAK_C,
                        "CMakeLists.txt",
                        "",
                        "build/CMakeCache.txt",
                        "",
                        "build/Makefile",
                        "all:\n\t/no/cmake\n"),
                new Case(
                        "with a Makefile for the only main and an ifdef",
                        sound("agent"),
                        "main.cpp",
                        WEAK_C,
                        "Makefile",
                        "all:\n\t@g++ -o agent main.cpp\n"),
                new Case(
                        "with a Makefile that builds nothing",
                        sound("agent.py"),
                        "agent.py",
                        WEAK,
                        "Makefile",
                        "run:\n\tpython3 agent.py\n"),
                new Case(
                        "beside a virtual environment",
                        sound("src/agent.py").andThen(logs("skipped the virtual environment")),
                        "pyvenv.cfg",
                        "",
                        "lib/x.py",
                        WEAK,
                        "src/agent.py",
                        good),
                new Case("saved as UTF-16", sound("agent.py").andThen(exits(0)), "agent.py", good.getBytes(UTF_16)),
                new Case(
                        "started by another file",
                        sound("run.py"),
                        "agent.py",
                        WEAK.replace("for line", "def main():\n  for line"),
                        "run.py",
                        "import agent\nagent.main()"),
                new Case(
                        "that only works as a module",
                        sound("lab/agent.py"),
                        "lab/agent.py",
                        "from . import cave\n" + WEAK,
                        "lab/cave.py",
                        "from . import rooms",
                        "lab/rooms.py",
                        ""),
                new Case(
                        "with its data in a higher folder",
                        sound("p/src/agent.py").andThen(runsIn("p")),
                        "p/src/agent.py",
                        needs("data/q.json"),
                        "p/data/q.json",
                        ""),
                new Case(
                        "with a path through its own folder",
                        sound("lab/src/agent.py").andThen(runsIn("lab")),
                        "lab/src/agent.py",
                        "open('src/q.csv')\n" + WEAK,
                        "lab/src/q.csv",
                        ""),
                new Case(
                        "with hidden and zipped data",
                        exits(0),
                        "agent.py",
                        "open('model.zip'); open('.env')",
                        "model.zip",
                        Zips.of("weights", ""),
                        ".env",
                        ""));
    }

    @TestFactory
    List<DynamicTest> aRunScriptThatPlaysDecides(@TempDir Path folder) throws IOException {
        Consumer<Submission> triesNothingElse =
                submission -> assertThat(submission.buildOutput()).doesNotContain("strong.py", "broken.c", "make");
        return testsOf(
                folder,
                new Case(
                        "over a stronger program and a broken one",
                        sound("run.sh").andThen(triesNothingElse),
                        "run.sh",
                        "# if you have pypy\npython3 weak.py",
                        "weak.py",
                        WEAK,
                        "strong.py",
                        good,
                        "broken.c",
                        "int main() {",
                        "Makefile",
                        "all:\n\tfalse\n"),
                new Case(
                        "over a lower script",
                        sound("run.sh"),
                        "run.sh",
                        "python3 weak.py",
                        "weak.py",
                        WEAK,
                        "old/run.sh",
                        "python3 agent.py",
                        "old/agent.py",
                        good),
                new Case(
                        "with the line endings of Windows",
                        sound("run.sh"),
                        "run.sh",
                        "#!/bin/bash\r\nfiles=(agent.py)\r\npython3 ${files[0]}\r\n",
                        "agent.py",
                        WEAK),
                new Case(
                        "once make has built its program",
                        sound("run.sh"),
                        "run.sh",
                        "./agent",
                        "main.c",
                        WEAK_C,
                        "Makefile",
                        "all:\n\tcc -o agent main.c\n"),
                new Case(
                        "but not if it crashes",
                        graded("agent.py", "run.sh does not play: it exited with code 3"),
                        "run.sh",
                        "exit 3",
                        "agent.py",
                        WEAK));
    }

    @TestFactory
    List<DynamicTest> aNoteNamesAnotherProgram(@TempDir Path folder) throws IOException {
        return testsOf(
                folder,
                new Case(
                        "that is weaker",
                        graded(
                                "backup/agent.py",
                                "agent.py also plays: it won 0 of 100 qualifying games, and backup/agent.py won \\d\\d"),
                        "agent.py",
                        WEAK,
                        "backup/agent.py",
                        good),
                new Case(
                        "that was not tried",
                        graded("agent.py", "only 24 of its 25 possible programs were tried"),
                        manyFiles()),
                new Case(
                        "that starts faster",
                        graded("slow.py", "fast.py also plays.*"),
                        "fast.py",
                        WEAK,
                        "slow.py",
                        "import time\nwhile time.process_time() < 0.8: pass\n" + good),
                new Case(
                        "in another zip",
                        graded("fixed.zip/agent.py", "hw.zip/agent.py also plays.*"),
                        "hw.zip",
                        Zips.of("agent.py", WEAK),
                        "fixed.zip",
                        Zips.of("agent.py", good)),
                new Case(
                        "that make has built",
                        graded("new.py", "old also plays.*"),
                        "Makefile",
                        "all:\n\t(echo '#!/usr/bin/env python3'; cat old.txt) > old; chmod +x old\n",
                        "old.txt",
                        WEAK,
                        "new.py",
                        good),
                new Case(
                        "that ties and lies deeper",
                        graded("b.py", "a/a.py also plays.*"),
                        "a/a.py",
                        WEAK,
                        "b.py",
                        WEAK),
                new Case(
                        "that ties and is later by path",
                        graded("a.py", "b.py also plays.*"),
                        "a.py",
                        WEAK + "a = 1",
                        "b.py",
                        WEAK),
                new Case(
                        "that crashes",
                        graded("agent.py", "final.py does not play: .*no_such_package.*"),
                        "agent.py",
                        WEAK,
                        "final.py",
                        "import helper, no_such_package",
                        "helper.py",
                        "x = 1"),
                new Case(
                        "that does not build",
                        graded("agent.py", "draft.c does not build: draft.c:1.* error: 'oops'.*"),
                        "agent.py",
                        WEAK,
                        "draft.c",
                        "int main() { return oops; }"));
    }

    @TestFactory
    List<DynamicTest> aSourceIsBuiltWithItsHelpers(@TempDir Path folder) throws IOException {
        String degree = "System.exit('\u00b0' == 0xb0 && '\u20ac' == 0x20ac ? B.code() : 1);";
        return testsOf(
                folder,
                new Case("that it includes", exits(7), "agent.c", "#include \"hit.c\"\n" + CALLS_HIT, "hit.c", HIT),
                new Case(
                        "and not their old copies",
                        exits(7),
                        "agent.c",
                        CALLS_HIT,
                        "hit.c",
                        HIT,
                        "old/hit.c",
                        HIT.replace('7', '1')),
                new Case("that are named like tests", exits(7), "agent.c", CALLS_HIT, "hit_test.c", HIT),
                new Case(
                        "and the header in include",
                        exits(7),
                        "src/agent.c",
                        "#include \"hit.h\"\n" + CALLS_HIT,
                        "include/hit.h",
                        HIT,
                        "backup/hit.h",
                        HIT.replace('7', '1')),
                new Case(
                        "and its resources but not JUnit",
                        exits(0),
                        "src/edu/A.java",
                        "package edu; "
                                + java(
                                        "A",
                                        "new HitTest(); A.class.getResource(\"/w.txt\").getPath(); A.class.getResource(\"/tables/q.txt\").getPath();"),
                        "src/edu/HitTest.java",
                        "package edu; class HitTest {}",
                        "src/edu/ATest.java",
                        "import org.junit.Test;",
                        "src/module-info.java",
                        "module lab { requires junit; }",
                        "src/w.txt",
                        "",
                        "res/tables/q.txt",
                        ""),
                new Case(
                        "with a comment in Shift-JIS",
                        exits(7),
                        "A.java",
                        (java("A", "System.exit(7);") + " // \u3002").getBytes("Shift_JIS")),
                new Case(
                        "in Windows-1252 and UTF-8",
                        exits(7),
                        "A.java",
                        java("A", degree).getBytes("windows-1252"),
                        "B.java",
                        "class B { static int code() { return '\u00e9' == 0xe9 ? 7 : 2; } }"));
    }

    @TestFactory
    List<DynamicTest> withNoProgramTheNoteGivesTheCause(@TempDir Path folder) throws IOException {
        return testsOf(
                folder,
                new Case(
                        "no source",
                        fails("no program found in: agent.ipynb, work.rar"),
                        "agent.ipynb",
                        "",
                        "work.rar",
                        ""),
                new Case(
                        "a broken zip",
                        fails("the zip 'No space left.zip' cannot be opened.*"),
                        "No space left.zip",
                        "broken"),
                new Case(
                        "a symbol that javac lacks",
                        fails(
                                "A.java does not build: .*cannot find symbol: method ofTheFuture\\(\\) \\(javac \\d+.*\\)"),
                        "A.java",
                        java("A", "java.util.List.ofTheFuture();")),
                new Case(
                        "a command that make lacks",
                        fails("Makefile does not build: make: no-such-compiler: No such file.*"),
                        "Makefile",
                        "all:\n\tno-such-compiler agent.c\n"),
                new Case(
                        "a broken agent beside our example",
                        fails("mine.c does not build.*"),
                        "mine.c",
                        "int main() {",
                        "agent.py",
                        example),
                new Case(
                        "a build that is killed",
                        notGraded("the compiler was killed"),
                        "Makefile",
                        "all:\n\t@kill -9 $$PPID\n"),
                new Case(
                        "a step of make that is killed",
                        notGraded("the compiler was killed"),
                        "Makefile",
                        "all:\n\t@kill -9 $$$$\n"),
                new Case(
                        "a step of gcc that is killed",
                        notGraded("the compiler was killed"),
                        "Makefile",
                        "all:\n\t@echo | gcc -wrapper ./dies -xc -\n",
                        "dies",
                        "#!/bin/sh\nkill -9 $$"));
    }

    /** The run is stopped before the tools are checked, or during the qualifying games. */
    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void aRunThatIsStoppedLeavesTheStudentNotGraded(int steps, @TempDir Path folder) throws IOException {
        AtomicInteger stepsLeft = new AtomicInteger(steps);
        Zips.unpacked(folder, "ada/a.py", WEAK, "ada/b.py", good);
        assertThat(build(folder, () -> stepsLeft.getAndDecrement() > 0))
                .singleElement()
                .satisfies(notGraded("the run was stopped"));
    }

    private List<DynamicTest> testsOf(Path folder, Case... cases) throws IOException {
        for (Case one : cases) {
            Zips.unpacked(folder.resolve(one.name()), one.files());
        }
        Map<String, Submission> built = new TreeMap<>();
        build(folder, () -> true)
                .forEach(submission -> built.put(submission.student().name(), submission));
        List<DynamicTest> tests = new ArrayList<>();
        for (Case one : cases) {
            tests.add(DynamicTest.dynamicTest(
                    one.name(),
                    () -> assertThat(built.get(one.name())).as(one.name()).satisfies(one.check())));
        }
        return tests;
    }

    private List<Submission> build(Path download, BooleanSupplier shouldContinue) throws IOException {
        Classroom classroom = new Classroom(GridSeries.dealt(6, 1, false, Set.of()), workspace, remark -> {});
        classroom.addDownload(download, Set.of());
        return classroom.build(
                new Tools(System.getenv()), true, Launch.of(List.of(), Duration.ofMillis(500)), shouldContinue);
    }

    /** Returns an agent that plays well only if it finds a file. */
    private String needs(String file) {
        return "import os\nif not os.path.exists('" + file + "'):\n" + WEAK.indent(4) + good;
    }

    private static Object[] manyFiles() {
        List<Object> files = new ArrayList<>(List.of("agent.py", WEAK));
        for (int i = 0; i < 24; i++) {
            files.addAll(List.of("helper" + i + ".py", "x = " + i));
        }
        return files.toArray();
    }

    private static String java(String name, String body) {
        return "class " + name + " { public static void main(String[] a) { " + body + " } }";
    }

    private static Consumer<Submission> sound(String program) {
        return graded(program, "");
    }

    private static Consumer<Submission> graded(String program, String notePattern) {
        return submission -> {
            assertThat(submission.note()).matches(notePattern);
            assertThat(submission.program()).isEqualTo(program);
            assertThat(submission.launch()).isPresent();
        };
    }

    private static Consumer<Submission> fails(String notePattern) {
        return submission -> {
            assertThat(submission.note()).matches(notePattern);
            assertThat(submission.launch()).isEmpty();
            assertThat(submission.isComputersFault()).isFalse();
        };
    }

    private static Consumer<Submission> notGraded(String cause) {
        return submission -> {
            assertThat(submission.note()).startsWith(cause);
            assertThat(submission.isComputersFault()).isTrue();
        };
    }

    private static Consumer<Submission> logs(String text) {
        return submission -> assertThat(submission.buildOutput()).contains(text);
    }

    private static Consumer<Submission> runsIn(String folder) {
        return submission -> assertThat(
                        submission.launch().flatMap(Launch::folder).orElseThrow())
                .hasFileName(folder);
    }

    /** Runs the chosen program with no input. */
    private static Consumer<Submission> exits(int code) {
        return submission -> {
            assertThat(submission.notes()).isEmpty();
            Launch launch = submission.launch().orElseThrow();
            Job job = Uncheck.get(() -> Job.run(Launch.of(launch.command(), Duration.ofSeconds(30))
                    .in(launch.folder().orElseThrow())
                    .inside(launch.sandbox())));
            assertThat(job.fault().orElse("exited with code 0"))
                    .as(job.output())
                    .isEqualTo("exited with code " + code);
        };
    }
}
