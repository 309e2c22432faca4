package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.tooling.handin.Zips;

/** Work is graded on its strongest program, and a low score says why. The good agent wins 12 of these 20 games. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class StrongestProgramIT {
    private static final String WEAK =
            "import sys\nfor line in sys.stdin:\n    if 'observation' in line: print('{\"action\":\"resign\"}', flush=True)\n";
    private static final int GOOD_WINS = 12;

    @TempDir
    Path folder;

    private String example;
    private String good;

    private record Row(int wins, String note, String program) {}

    @BeforeEach
    void needTheTools() throws IOException {
        Jar.need("python3", "bwrap", "javac", "gcc", "make");
        example = Files.readString(Path.of("examples/agent.py"));
        good = example + "mine = True\n";
    }

    @Test
    void resultsDecideAndTheNoteNamesEveryOtherProgram() throws Exception {
        String smart = "import sys\nif '--smart' not in sys.argv: exec(" + new JsonPrimitive(WEAK) + ")\n" + good;
        Map<String, Row> rows = grade(
                "slow/baseline.py",
                WEAK,
                "slow/rl_agent.py",
                "import time\nwhile time.process_time() < 0.8: pass\n" + good,
                "broken/agent.py",
                WEAK,
                "broken/agent_final.py",
                "import helper, no_such_package\n" + good,
                "broken/helper.py",
                "x = 1",
                "zips/hw3.zip",
                Zips.of("agent.py", WEAK),
                "zips/hw3_fixed.zip",
                Zips.of("agent.py", good),
                "data/p/src/agent.py",
                "import os\nif not os.path.exists('data/q.json'): exec(" + new JsonPrimitive(WEAK) + ")\n" + good,
                "data/p/data/q.json",
                "",
                "data/report.pdf",
                "",
                "script/run.sh",
                "#!/bin/bash\r\nset -o pipefail\r\nflags=(--smart)\r\npython3 agent.py ${flags[0]}\r\n",
                "script/agent.py",
                smart,
                "make/Makefile",
                "all:\n\t./build.sh\n",
                "make/build.sh",
                "#!/bin/sh\n(echo '#!/usr/bin/env python3'; cat old.txt) > old; chmod +x old",
                "make/old.txt",
                WEAK,
                "make/new.py",
                good,
                "env/pyvenv.cfg",
                "",
                "env/lib/x.py",
                "",
                "env/src/agent.py",
                good,
                "example/agent.py",
                "# Ada\n" + example,
                "example/mine.py",
                WEAK,
                "tie/b.py",
                good + "b = 1",
                "tie/a/a.py",
                good,
                "tie/c.py",
                good,
                "utf/agent.py",
                good.getBytes(UTF_16),
                "utf/agent.ipynb",
                "");

        assertThat(rows.get("slow"))
                .isEqualTo(new Row(GOOD_WINS, rows.get("slow").note(), "rl_agent.py"));
        assertThat(rows.get("slow").note())
                .containsPattern("rl_agent.py won \\d\\d of 100 qualifying games; baseline.py won 0 of 100");
        assertThat(rows.get("broken").note())
                .contains("agent_final.py failed", "no_such_package")
                .doesNotContain("helper");
        assertThat(Stream.of("zips", "data", "script", "make", "env", "tie", "utf")
                        .map(rows::get))
                .extracting(Row::wins)
                .containsOnly(GOOD_WINS);
        assertThat(Stream.of("zips", "script", "make", "example", "tie").map(rows::get))
                .extracting(Row::program)
                .containsExactly("hw3_fixed.zip/agent.py", "run.sh", "new.py", "mine.py", "b.py");
        assertThat(rows.get("make").note()).contains("old won 0");
        assertThat(rows.get("env").note()).isEqualTo("skipped: lib (part of a virtual environment)");
        assertThat(rows.get("example").note()).contains("our example is not graded");
        assertThat(rows.get("utf").note()).isEqualTo("not used, as far as we can see: agent.ipynb");
    }

    @Test
    void aProgramIsTriedFromTheFolderThatItsPathsNeedAndBuiltWithoutAnothersHelper() throws Exception {
        String needs = "import os\nif not os.path.exists('%s'): exec(" + new JsonPrimitive(WEAK) + ")\n" + good;
        Map<String, Row> rows = grade(
                "above/lab/src/agent.py",
                needs.replace("%s", "src/q.csv"),
                "above/lab/src/q.csv",
                "",
                "rival/agent.py",
                needs.replace("%s", "q.csv"),
                "rival/a.py",
                WEAK,
                "twice/agent.c",
                "#include \"brain.h\"\nint main() { return think(); }",
                "alone/v1.c",
                "int think() { return 6; } int main() { return think(); }",
                "alone/main.c",
                "#include \"brain.h\"\nint main() { return think(); }",
                "alone/brain.h",
                "int think();",
                "alone/brain.c",
                "int think() { return 7; }",
                "twice/brain.h",
                "int think();",
                "twice/brain.c",
                "int think() { return 7; }",
                "twice/brain2.c",
                "int think() { return 8; }");
        assertThat(rows.get("above").wins()).isEqualTo(GOOD_WINS);
        assertThat(rows.get("rival").program()).isEqualTo("a.py");
        assertThat(rows.get("rival").note()).contains("agent.py names 'q.csv', which is not in the work");
        assertThat(rows.get("alone").note()).contains("v1.c failed: it exited with code 6");
        assertThat(rows.get("twice").note()).contains("exited with code 7").endsWith("as far as we can see: brain2.c");
    }

    @Test
    void aProgramSeesWhenItsFilesWereLastChanged() throws Exception {
        Zips.unpacked(
                folder, "agent.py", "import os, sys\nsys.exit(f'at {os.stat(\"table\").st_mtime:.0f}')", "table", "");
        Files.setLastModifiedTime(folder.resolve("table"), FileTime.fromMillis(1_700_000_000_000L));
        assertThat(InProcess.run("", "bench", "--handin", folder.toString(), "--games", "1", "--csv")
                        .out())
                .contains("at 1700000000");
    }

    @Test
    void aNoteSaysHowManyGamesFailuresCostAndGivesTheExceptionOrTheLine() throws Exception {
        String java = "class A { static int f() { return f() + 1; } public static void main(String[] a) { %s; } }";
        Map<String, Row> rows = grade(
                "deep/A.java", java.replace("%s", "f()"),
                "heap/A.java", java.replace("%s", "long[] all = new long[1 << 30]"),
                "talks/agent.py",
                        good.replace(
                                "        if message[\"type\"] ==",
                                "        message['type'] == 'result' and print('Game over', flush=True)\n        if message[\"type\"] =="));
        assertThat(rows.get("deep").note())
                .contains("failures cost 10 games", "java.lang.StackOverflowError")
                .doesNotContain("A.f(");
        assertThat(rows.get("heap").note()).contains("java.lang.OutOfMemoryError");
        assertThat(rows.get("talks").note())
                .startsWith("failures cost 10 games: in the first, the program sent 'Game over'");
    }

    @Test
    void aProgramThatIsTooSlowForALongerRunIsWarnedInAShortOne() throws Exception {
        // Each reply is well within the timeout, and each game takes over twice the half second that it may.
        Path work = Zips.unpacked(folder, "agent.py", """
                import json, sys, time
                for seen in map(json.loads, sys.stdin):
                    if seen['type'] == 'observation':
                        time.sleep(0.45)
                        action = 'shoot' if seen['arrows'] > 1 else 'resign'
                        print(json.dumps({'action': action, 'direction': 'east'}), flush=True)
                """);
        assertThat(InProcess.run("", "bench", "--handin", work.toString(), "--games", "2", "--timeout", "1")
                        .out())
                .contains("the program thinks for");
    }

    @Test
    void noOldCopyHelperOrLayoutLowersTheScoreOfAWorkingAgent() throws Exception {
        List<Object> entries = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            Dice dice = new SplitMix(seed);
            List<String> folders = List.of("", "src/", "old/", "lab/my code/", "test/");
            String top = dice.pick(List.of("", "lab/"));
            String own = top + dice.pick(folders);
            Map<String, Object> files = new TreeMap<>();
            for (int extra = dice.below(5); extra > 0; extra--) {
                files.put(
                        top + dice.pick(folders) + dice.pick(List.of("agent", "main", "agent (1)", "util")) + ".py",
                        dice.pick(List.of(WEAK, example, "x = 1", "raise ValueError")));
            }
            files.put(
                    own + dice.pick(List.of("agent", "z", "test_x", "hunter", "agent-2")) + ".py",
                    "import brain\nopen('table-4.txt')\nbrain.main()");
            files.put(own + "brain.py", good.replace("    main()", "    pass"));
            files.put(dice.pick(List.of(own, top)) + "table-4.txt", "");
            Object[] work = files.entrySet().stream()
                    .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                    .toArray();
            switch (dice.below(3)) {
                case 0 -> entries.addAll(List.of("s" + seed + "/work.zip", Zips.of(work)));
                case 1 -> entries.addAll(List.of("s" + seed + "/work.tgz", Zips.tarball(work)));
                default -> {
                    for (int i = 0; i < work.length; i += 2) {
                        entries.addAll(List.of("s" + seed + "/" + work[i], work[i + 1]));
                    }
                }
            }
        }
        assertThat(grade(entries.toArray()))
                .hasSize(8)
                .allSatisfy((student, row) ->
                        assertThat(row.wins()).as(student + row).isEqualTo(GOOD_WINS));
    }

    private Map<String, Row> grade(Object... entries) throws IOException {
        Path zip = Files.write(folder.resolve("class.zip"), Zips.of(entries));
        Map<String, Row> rows = new TreeMap<>();
        InProcess.run(
                        "",
                        "bench",
                        "--class",
                        zip.toString(),
                        "--games",
                        "20",
                        "--seed",
                        "718281",
                        "--timeout",
                        "0.5",
                        "--json")
                .out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .forEach(row -> rows.put(
                        row.get("agent").getAsString(),
                        new Row(
                                row.get("wins").getAsInt(),
                                row.get("note").getAsString().replaceFirst("not clearly better than [^)]*\\)(; )?", ""),
                                row.get("program").getAsString())));
        return rows;
    }

    @Test
    void aProgramGetsItsHiddenAndZippedDataAndTheNoteNamesWhatItMayHaveLacked() throws Exception {
        String needs = "import os, sys\nif not (%s): exec(" + new JsonPrimitive(WEAK) + ")\n" + good;
        Map<String, Row> rows = grade(
                "has/agent.py",
                needs.replace(
                        "%s",
                        "os.path.isfile('model.zip') and os.path.isfile('.env') and os.path.isfile(os.path.join('data', 'q.json'))"),
                "has/model.zip",
                Zips.of("weights", ""),
                "has/.env",
                "",
                "has/data/q.json",
                "",
                "case/agent.py",
                needs.replace("%s", "os.path.exists('q.json')"),
                "case/Q.JSON",
                "",
                "flat/agent.py",
                needs.replace("%s", "os.path.exists(os.path.join('data', 'q.json'))"),
                "flat/q.json",
                "",
                "lost/agent.py",
                needs.replace("%s", "os.path.exists('q.pkl')"),
                "zipped/agent.py",
                needs.replace("%s", "os.path.exists('model/w.json')"),
                "zipped/model.zip",
                Zips.of("model/w.json", ""),
                "again/agent.py",
                needs.replace("%s", "open('q.json').read() == 'new'"),
                "again/q.json",
                "old",
                "again/q-1.json",
                "new",
                "library/main.py",
                "import brain",
                "library/brain.py",
                WEAK,
                "library/brain (1).py",
                "def unused(): pass\n",
                "flag/agent.py",
                needs.replace("%s", "sys.argv[1:]"));
        assertThat(rows.get("has")).isEqualTo(new Row(GOOD_WINS, "", "agent.py"));
        assertThat(Stream.of("case", "flat", "lost", "zipped", "again", "flag").map(rows::get))
                .extracting(Row::note)
                .containsExactly(
                        "agent.py names 'q.json', which is not there; perhaps it means Q.JSON",
                        "agent.py names 'data/q.json', which is not there; perhaps it means q.json",
                        "agent.py names 'q.pkl', which is not in the work",
                        "agent.py names 'model/w.json', which is not there; perhaps it means model.zip-opened/model/w.json; not used, as far as we can see: model.zip",
                        "not used, as far as we can see: q-1.json",
                        "agent.py uses sys.argv, but was started with no arguments or settings; perhaps it needs a run.sh");
        assertThat(rows.get("library").note()).contains("not used, as far as we can see: brain (1).py");
    }
}
