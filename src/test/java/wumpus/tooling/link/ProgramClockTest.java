package wumpus.tooling.link;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgramClockTest {
    private static final long MILLI = 1_000_000;

    private long now;
    private long processor;
    private final ProgramClock clock = new ProgramClock(() -> now);

    @Test
    void itRunsWhileTheProgramComputesOrHangs() {
        steps(10, 100, 100, true);
        steps(10, 100, 0, false);
        assertThat(clock.nanos()).isEqualTo(2_000 * MILLI);
    }

    @Test
    void aProgramThatGetsAQuarterOfAProcessorHasHadAQuarterOfTheTime() {
        steps(24, 100, 25, true);
        assertThat(clock.nanos()).isEqualTo(600 * MILLI);
    }

    @Test
    void manyThreadsNeitherStopItNorSpeedItUp() {
        steps(10, 100, 400, true);
        assertThat(clock.nanos()).isEqualTo(1_000 * MILLI);
    }

    @Test
    void aPauseDoesNotCountEvenBeforeTheNextStep() {
        now += 55_000 * MILLI;
        assertThat(clock.nanos()).isZero();
        steps(1, 0, 0, false);
        assertThat(clock.nanos()).isZero();
    }

    @Test
    void aMinuteWithAlmostNoProcessorIsStarving() {
        steps(599, 100, 1, true);
        assertThat(clock.isStarved()).isFalse();
        steps(1, 100, 1, true);
        assertThat(clock.isStarved()).isTrue();
    }

    private void steps(int count, long millis, long processorMillis, boolean isWorking) {
        for (int step = 0; step < count; step++) {
            now += millis * MILLI;
            processor += processorMillis * MILLI;
            clock.step(new Usage(processor, isWorking, 1, 0));
        }
    }
}
