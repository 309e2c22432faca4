package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.console.Shell;

@DisabledOnOs(OS.WINDOWS)
class FullScreenIT {
    private static final String[] TOUR = {"--cave", "examples/tour.txt", "--seed", "1"};

    @Test
    void aGameIsWonWithBothKindsOfArrowKeyAndLeavesOneLine() throws Exception {
        try (Pty pty = Pty.jar(TOUR)) {
            pty.await("You: a3");
            pty.type("\033[A\033OC").await("You: b2", "You hear wings flapping.");
            pty.type("\033[1;2D\033[15~zS").await("You: b3", "[x] Take the gold");
            pty.type("w ").await("AIMING");
            pty.type("\033").await("Space fire");
            pty.type("fd").await("[x] Kill");
            pty.type("as").await("WIN", "m hide map", "PIT");
            pty.type("m").await("m show map");
            assertThat(pty.type("q").exitCode()).isZero();
            assertThat(pty.written().substring(pty.written().indexOf("\033[?1049l")))
                    .hasLineCount(1)
                    .contains("Won in 7 turns.", "--seed 1");
        }
    }

    @Test
    void aDeathShowsOnlyTheKillerAndNoMovementKeyAnswersItsPrompt() throws Exception {
        try (Pty pty = Pty.jar("--cave", "examples/pit.txt")) {
            pty.await("breeze");
            assertThat(pty.type("d").await("YOU FELL", "PIT")).doesNotContain("WUMPUS");
            pty.type("ddwas f\033[Cm").await("YOU FELL", "WUMPUS");
            pty.type("r").await("try 2", "You: b2");
            pty.type("dn").await("Space fire", "climb down");
        }
    }

    @Test
    void aPasteWithNoBracketsIsIgnored() throws Exception {
        try (Pty pty = Pty.jar(TOUR)) {
            pty.await("You: a3");
            pty.type("a sword was found and dropped").await("Many keys came at once");
            pty.type("g").await("WASD point");
            assertThat(pty.type("w").await("2 [")).contains("Arrows 3", "You: a3");
        }
    }

    @Test
    void threeArrowKeysInOneWriteStopAtTheWarningAndOtherAccidentsCostNothing(@TempDir Path folder) throws Exception {
        Path cave = Files.writeString(folder.resolve("cave.txt"), """
                * . . B
                . . . B
                . . G W
                P . . P
                """);
        try (Pty pty = Pty.jar("--cave", cave.toString())) {
            pty.await("You: a1");
            pty.type("\033[B".repeat(3)).await("You: a3", "That key came before");
            pty.type("\u0446").await("arrow keys");
            pty.awaitWritten("keys");
            pty.type("\014").awaitWritten("Kill the Wumpus");
            pty.type("?").await("How to hunt");
            pty.resize(4, 24);
            pty.await("too");
            pty.type("ss");
            assertThat(pty.type("\004").exitCode()).isZero();
            assertThat(pty.written()).contains("Left after 2 turns.");
        }
    }

    @Test
    void aResizeRedrawsAndATinyWindowSaysSo() throws Exception {
        try (Pty pty = Pty.jar("-Xmx64m", "100", "--seed", "1")) {
            pty.await("100x100", "*");
            pty.resize(30, 8);
            pty.await("too small");
            pty.resize(40, 12);
            pty.await("Arrows 3", "*", "? help");
        }
    }

    @Test
    void theHelpHasAScreenForTheRulesTheKeysAndPuzzles() throws Exception {
        try (Pty pty = Pty.jar(TOUR)) {
            pty.await("? help");
            pty.type("?").await("How to hunt", "~ breeze", "pit?", "Space more 1/3");
            pty.type(" ").await("Space or f", "Right-click", "goes on with your game");
            pty.type(" ").await("1. Silence", "2. Counting", "3. One thing a room", "A leap", "Esc back");
            pty.type(" ").await("You: a3");
        }
    }

    @ParameterizedTest
    @CsvSource({"ctrl-c, 130", "ctrl-d, 0", "q, 0", "sigterm, 143"})
    void howeverItEndsTheTerminalIsAsItWas(String how, int exit) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                "trap : INT; was=$(stty -g); \"$@\"; echo exit $?; [ $was = $(stty -g) ] && echo restored",
                "sh"));
        command.addAll(Jar.command(TOUR));
        try (Pty pty = new Pty(Map.of(), command)) {
            pty.await("? help");
            switch (how) {
                case "ctrl-c" -> pty.type("\003");
                case "ctrl-d" -> pty.type("\004");
                case "q" -> pty.type("q");
                default -> ProcessHandle.of(pty.pid()).orElseThrow().children().forEach(ProcessHandle::destroy);
            }
            pty.await("exit " + exit, "restored", "Same cave:");
            assertThat(pty.written()).contains("\033[?25h\033[?1049l").doesNotContain("Exception");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void keysAreNotAwaitedByTheDriversTimerWhichWouldSlowEveryAnimation() throws Exception {
        try (Pty pty = Pty.jar(TOUR)) {
            pty.await("? help");
            pty.type("w").await("You: a2");
            Process stty = new ProcessBuilder("stty", "-a", "-F", "/proc/" + pty.pid() + "/fd/0").start();
            assertThat(stty.getInputStream()).asString(UTF_8).contains("min = 1; time = 0");
        }
    }

    @Test
    void withNoJobControlCtrlZDoesNotHang() throws Exception {
        try (Pty pty = Pty.jar(TOUR)) {
            pty.await("? help");
            pty.type("\032").awaitWritten("\033[?1000l");
            pty.awaitWritten("\033[?1000h");
            pty.type("w").await("You: a2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "sh -c '\"$@\"; echo done' script "})
    void ctrlZGivesTheShellBackAndFgResumesWithOrWithoutAScript(String script) throws Exception {
        try (Pty pty = new Pty(Map.of("PS1", "ready> "), List.of("sh", "-i"))) {
            pty.type(script + Shell.join(Jar.command(TOUR)) + "\n").await("? help");
            pty.type("\032").await("Stopped");
            // The shell may see the script stop before the game does. Then the game takes one more key, so a Tab goes
            // first.
            pty.type("\tfg\n").await("? help");
            pty.type("w").await("You: a2");
            pty.type("q").await("Left after 1 turn.");
        }
    }

    @Test
    void anUnknownTerminalWorksAndNoColorIsHonoured() throws Exception {
        try (Pty pty = new Pty(Map.of("TERM", "xterm-unheard-of", "NO_COLOR", "1"), Jar.command(TOUR))) {
            pty.await("? help");
            assertThat(pty.written()).doesNotContain("38;5");
        }
    }

    @Test
    void aDumbTerminalGetsLineMode() throws Exception {
        try (Pty pty = new Pty(Map.of("TERM", "dumb"), Jar.command(TOUR))) {
            pty.await("Arrows: 3");
            assertThat(pty.written()).doesNotContain("\033");
        }
    }

    @Test
    void theWatcherCanPauseStepAndTakeOver() throws Exception {
        try (Pty pty = Pty.jar("--cave", "examples/tour.txt", "--auto")) {
            pty.await("t take over");
            pty.type(" ").await("PAUSED");
            pty.type("s").await("PAUSED");
            pty.type("t").await("h hint");
            pty.type("oh").await("Hint: ", "Press h again");
        }
    }

    @Test
    void benchShowsProgressInATerminalAndCtrlCPrintsTheTally() throws Exception {
        try (Pty pty = Pty.jar("bench", "--games", "100000000")) {
            pty.await("of 100,000,000");
            pty.type("\003").await("Stopped after");
            assertThat(pty.written()).containsPattern("best +\\S+ +\\d+\\.\\d to ");
        }
    }

    @Test
    void noArgumentsOpenTheHomeScreenButOnlyOnAFullScreen(@TempDir Path state) throws Exception {
        try (Pty pty = new Pty(Map.of("XDG_STATE_HOME", state.toString()), Jar.command())) {
            pty.await("> Lessons");
            pty.type("\r").await("Lesson 1 of 6");
            pty.type("\033").await("Daily warm-up");
            assertThat(pty.type("q").exitCode()).isZero();
        }
        assertThat(Jar.finish(Jar.start(state), "map off\n").out()).startsWith("Hunt the Wumpus   6x6");
        assertThat(state).isEmptyDirectory();
    }
}
