package wumpus.tooling.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clock, and the samples that it is given. All readings are made up. */
class ProgramClockTest {
    private static final long MILLI = 1_000_000;

    @TempDir
    Path proc;

    private long now;
    private long cpu;
    private long waited;
    private final ProgramClock clock = new ProgramClock(0);

    @Test
    void itRunsWhileTheProgramComputesOrHangs() {
        samples(10, 100, 0, true);
        samples(10, 0, 0, false);
        assertThat(millis()).isEqualTo(2_000);
    }

    @Test
    void aProgramThatGetsAQuarterOfACpuHasUsedAQuarterOfTheTime() {
        samples(24, 25, 75, true);
        assertThat(millis()).isEqualTo(600);
    }

    @Test
    void timeSpentWaitingForACpuIsNotCountedEvenIfEverySampleFindsTheProgramAsleep() {
        samples(10, 2, 97, false);
        assertThat(millis()).isEqualTo(30);
    }

    @Test
    void manyThreadsNeitherStopItNorSpeedItUp() {
        samples(10, 400, 900, true);
        samples(10, 400, 900, false);
        assertThat(millis()).isEqualTo(2_000);
    }

    @Test
    void aPauseIsNotCountedEvenBeforeTheNextSample() {
        now += 55_000 * MILLI;
        assertThat(millis()).isZero();
        clock.add(Usage.UNKNOWN, now);
        assertThat(millis()).isZero();
    }

    @Test
    void aMinuteWithAlmostNoCpuIsStarvation() {
        samples(599, 1, 99, true);
        assertThat(clock.isStarved()).isFalse();
        samples(1, 1, 99, true);
        assertThat(clock.isStarved()).isTrue();
    }

    @Test
    void aSampleOnLinuxIncludesTheWaitsOfTheGradersThreads() throws IOException {
        List<Path> program = List.of(task("7", "S", 0));
        task("7/task/7", "S", 20);
        assertThat(Usage.onLinux(program, List.of(task("grader", "S", 300))))
                .isEqualTo(new Usage(100 * MILLI, 320, false, 1, 0));
        assertThat(Usage.onLinux(program, List.of(task("grader", "R", 300))).isRunnable())
                .isTrue();
    }

    @Test
    void elsewhereUnderFullLoadOnlyCpuTimeIsCounted() {
        now += 100 * MILLI;
        clock.add(Usage.elsewhere(List.of(withCpuTime(Optional.of(Duration.ofMillis(30)))), 1), now);
        assertThat(millis()).isEqualTo(30);
    }

    @Test
    void whereCpuTimeIsUnknownOrCannotBeReadElapsedTimeIsCounted() {
        for (ProcessHandle process : List.of(withCpuTime(Optional.empty()), stub(ProcessHandle.class, Map.of()))) {
            now += 100 * MILLI;
            clock.add(Usage.elsewhere(List.of(process), 1), now);
        }
        assertThat(millis()).isEqualTo(200);
    }

    @Test
    void aProcessWhoseDescendantsCannotBeListedIsStillWatched() {
        ProcessHandle root = stub(ProcessHandle.class, Map.of("isAlive", true));
        assertThat(new ProcessTree(root, "id").members()).singleElement().isSameAs(root);
    }

    private long millis() {
        return clock.nanos(now) / MILLI;
    }

    /** Adds samples that are 100 ms apart. */
    private void samples(int count, long cpuMillis, long waitMillis, boolean isRunnable) {
        for (int sample = 0; sample < count; sample++) {
            now += 100 * MILLI;
            cpu += cpuMillis * MILLI;
            waited += waitMillis * MILLI;
            clock.add(new Usage(cpu, waited, isRunnable, 1, 0), now);
        }
    }

    /** Writes the files of a process or thread that has used ten ticks of CPU time. */
    private Path task(String name, String state, long waitNanos) throws IOException {
        Path folder = Files.createDirectories(proc.resolve(name));
        Files.writeString(folder.resolve("stat"), "7 (my (agent) 2) " + state + " 1 7 7 0 -1 0 9 9 9 9 1 2 3 4 20 0\n");
        Files.writeString(folder.resolve("schedstat"), "5 " + waitNanos + " 6\n");
        return folder;
    }

    private static ProcessHandle withCpuTime(Optional<Duration> time) {
        ProcessHandle.Info info = stub(ProcessHandle.Info.class, Map.of("totalCpuDuration", time));
        return stub(ProcessHandle.class, Map.of("info", info));
    }

    /** Returns an object whose methods return the given results. Its other methods throw. */
    private static <T> T stub(Class<T> type, Map<String, Object> results) {
        return type.cast(Proxy.newProxyInstance(
                ProgramClockTest.class.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> Optional.ofNullable(results.get(method.getName()))
                        .orElseThrow(() -> new RuntimeException("Cannot allocate memory"))));
    }
}
