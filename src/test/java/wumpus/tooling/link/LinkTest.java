package wumpus.tooling.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import wumpus.transport.Link;
import wumpus.transport.LinkException;

@DisabledOnOs(OS.WINDOWS)
@Timeout(30)
class LinkTest {
    private static final List<String> LINE = List.of("\n");
    private static final Duration LONG = Duration.ofSeconds(20);
    private static final Duration SHORT = Duration.ofMillis(150);

    @Test
    void aFloodOfStandardErrorBlocksNothingAndItsEndIsKept() throws IOException {
        try (ProcessLink link = shell("head -c 3000000 /dev/zero >&2; echo the end >&2; echo ready; cat")) {
            assertThat(link.receive(LINE, LONG)).isEqualTo("ready\n");
            assertThat(link.errors()).isEqualTo("the end");
        }
    }

    @Test
    void aProgramThatNeverReadsCannotBlockAWrite() throws IOException {
        try (Link link = shell("exec tail -f /dev/null")) {
            assertThatThrownBy(() -> link.send("x".repeat(2_000_000), SHORT)).hasMessage("took no input for 150 ms");
        }
    }

    @Test
    void closingEndsGrandchildrenToo() throws Exception {
        Optional<ProcessHandle> grandchild;
        try (Link link = shell("tail -f /dev/null & echo $!; cat")) {
            grandchild =
                    ProcessHandle.of(Long.parseLong(link.receive(LINE, LONG).strip()));
        }
        assertThat(grandchild.orElseThrow().onExit().get().isAlive()).isFalse();
    }

    @Test
    void aHelperThatWasStartedDuringASilenceIsEndedAfterACrash() throws Exception {
        ProcessHandle helper;
        try (ProcessLink link = shell("read go; tail -f /dev/null & echo $! >&2; read crash; exit 1")) {
            link.send("go", LONG);
            assertThatThrownBy(() -> link.receive(LINE, Duration.ofMillis(600))).hasMessageContaining("did not answer");
            helper = ProcessHandle.of(Long.parseLong(link.errors())).orElseThrow();
            link.send("crash", LONG);
            assertThatThrownBy(() -> link.receive(LINE, LONG)).hasMessageContaining("exited with code 1");
        }
        assertThat(helper.onExit()).succeedsWithin(LONG);
    }

    @Test
    void anExitIsToldWithItsCodeAndItsLastWords() throws IOException {
        try (Link link = shell("printf 'no\\033 such option\\n' >&2; exit 3")) {
            assertThatThrownBy(() -> link.receive(LINE, LONG))
                    .isInstanceOfSatisfying(
                            LinkException.class,
                            fault -> assertThat(link.explain(fault))
                                    .isEqualTo("exited with code 3, saying: no such option"));
        }
    }

    @Test
    void aMissingProgramIsNamed() {
        assertThatThrownBy(() -> ProcessLink.start(List.of("./no-such-program")))
                .hasMessageStartingWith("cannot start ./no-such-program: ")
                .hasMessageContaining("No such file");
    }

    private static ProcessLink shell(String script) throws IOException {
        return ProcessLink.start(List.of("sh", "-c", script));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProcessWhoseParentEndedAtOnceIsEndedToo() throws Exception {
        ProcessHandle orphan;
        try (Link link = shell("(tail -f /dev/null & echo $!); cat")) {
            orphan = ProcessHandle.of(Long.parseLong(link.receive(LINE, LONG).strip()))
                    .orElseThrow();
        }
        assertThat(orphan.onExit()).succeedsWithin(LONG);
    }
}
