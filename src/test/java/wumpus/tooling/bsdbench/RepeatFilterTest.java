package wumpus.tooling.bsdbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.chance.SplitMix;

class RepeatFilterTest {
    @Test
    void aRepeatedGameIsSkippedAndFiveInARowEndTheRun() throws IOException {
        Iterator<Integer> seeds = List.of(1, 1, 1, 2, 2, 2, 2, 2, 2).iterator();
        List<Integer> gamesBeforeEachWait = new ArrayList<>();
        RepeatFilter filter = new RepeatFilter(
                () -> new BuiltInLink(Settings.DEFAULT, new SplitMix(seeds.next())), gamesBeforeEachWait::add);
        assertThat(filter.next().opening()).isNotEqualTo(filter.next().opening());
        assertThat(gamesBeforeEachWait).containsExactly(1, 1);
        assertThatThrownBy(filter::next).hasMessageContaining("five times in a row");
        assertThat(seeds.hasNext()).isFalse();
    }
}
