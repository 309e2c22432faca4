package wumpus.bsd.hunter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wumpus.Fuzz;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.tooling.link.PieceLink;

class WumpFuzzTest {
    private static final String TALK = Talk.BANNER
            + Talk.room(1, "*whoosh*", 2, 9, 20)
            + "*flap*" + Talk.room(2, "*rustle* *sniff*", 1, 3, 7)
            + "*thunk*" + Talk.room(2, "*rustle*", 1, 3, 7)
            + "*Oof!* awaken the wumpus" + Talk.room(7, "*whoosh* *sniff*", 6, 7, 8)
            + "rocky outcrop, *twaaaaaang*" + Talk.room(1, "", 2, 2, 11)
            + "*thwock!*" + Talk.AGAIN;

    @ParameterizedTest
    @EnumSource(names = {"BEST", "GREEDY"})
    void mangledTextIsPlayedToAnEndOrClearlyRefused(Strategy strategy) {
        List<Boolean> ended = Fuzz.mutants(TALK, 300)
                .map(text -> {
                    try (Hunt hunt = new Hunt(new PieceLink(OutputStream.nullOutputStream(), text), Hunt.TIMEOUT)) {
                        Dice dice = new SplitMix(1);
                        hunt.play(
                                strategy.hunter(dice),
                                Experience.NONE,
                                dice,
                                Optional.of(told -> assertThat(told).doesNotContain("NaN")));
                        return true;
                    } catch (IOException refusal) {
                        Fuzz.assertFitToPrint(refusal.getMessage());
                        assertThat(refusal).hasMessageStartingWith("the opponent ");
                        return false;
                    }
                })
                .toList();
        assertThat(ended).contains(true, false);
    }
}
