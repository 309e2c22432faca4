package wumpus.bsd.hunter.belief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wumpus.bsd.hunter.Talk.description;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.bsd.hunter.Talk;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.Marker;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.chance.SplitMix;

class ChartTest {
    @Test
    void theFirstRoomGivesAwayTwoExitsOfEveryRoom() {
        assertThat(Talk.chart(description(11, "", 8, 11, 14)).room(19).tunnels())
                .containsExactlyInAnyOrder(2, 16);
    }

    @Test
    void theStartIsNotSafeUntilAnIncomingTunnelClearsIt() {
        Chart chart = Talk.chart(description(1, "", 2, 9, 20));
        assertThat(chart.room(1).pitChance()).isPositive();
        chart.learn(Order.move(2, ""), Set.of(), description(2, "", 1, 3, 7));
        assertThat(chart.room(1).pitChance()).isZero();
    }

    @Test
    void aSurvivedPitIsCertainAndSoAreBatsThatCarriedUs() {
        Chart chart = Talk.chart(description(1, "draft rustle", 2, 9, 20));
        chart.learn(Order.move(2, ""), Set.of(Marker.CARRIED, Marker.SURVIVED_PIT), description(9, "", 8, 10, 15));
        assertThat(chart.room(2).batsChance()).isCloseTo(1, within(1e-9));
        assertThat(chart.room(2).pitChance()).isZero();
        assertThat(chart.room(9).pitChance()).isCloseTo(1, within(1e-9));
        assertThat(chart.room(9).batsChance()).isPositive();
    }

    @Test
    void noStenchClearsTwoTunnelsOutAndAMissOnlyWhereTheArrowStopped() {
        Chart chart = Talk.chart(description(1, "", 2, 9, 20));
        assertThat(Stream.of(2, 3, 8, 10, 19).map(chart::room)).allMatch(room -> room.wumpusChance() == 0);
        chart.learn(
                Order.shoot(List.of(2, 3, 4, 5), ""), Set.of(Marker.STOPPED_IN_THIRD), description(1, "", 2, 9, 20));
        assertThat(chart.room(4).wumpusChance()).isZero();
        assertThat(chart.room(5).wumpusChance()).isPositive();
    }

    @Test
    void theWumpusSitsOutThreeMissesAndMovesOnTheFourth() {
        RoomDescription description = description(1, "stench", 2, 9, 20);
        Chart chart = Talk.chart(description);
        for (int miss = 1; miss <= 4; miss++) {
            chart.learn(Order.shoot(List.of(2), ""), Set.of(), description);
            assertThat(chart.room(2).wumpusChance() > 0).isEqualTo(miss == 4);
        }
    }

    @Test
    void aStenchThatShouldBeImpossibleLoosensTheModel() {
        Chart chart = Talk.chart(description(1, "", 2, 9, 20));
        chart.learn(Order.shoot(List.of(2, 3, 4), ""), Set.of(), description(1, "stench", 2, 9, 20));
        assertThat(chart.room(3).wumpusChance()).isPositive();
        assertThat(chart.moveChanceOnNextMiss()).isPositive();
    }

    @Test
    void untilPlayHasRuledItOutAFirstMissMayMoveTheWumpus() {
        RoomDescription first = description(1, "stench", 2, 9, 20);
        Chart chart = new Chart(new Banner(20, 3, 3, 3), first, Experience.NONE, new SplitMix(1));
        chart.learn(Order.shoot(List.of(2), ""), Set.of(), first);
        assertThat(chart.room(2).wumpusChance()).isPositive();
        assertThat(chart.experience().quietMisses()).isEqualTo(1);
    }

    @Test
    void aHopThatSplitsTheRingIsStillFollowed() {
        Chart chart = Talk.chart(description(10, "", 6, 14, 1));
        assertThat(chart.room(3).tunnels()).containsExactlyInAnyOrder(7, 19);
        assertThat(chart.mayHaveWholeRing()).isFalse();
    }

    @Test
    void aHopOfZeroIsARingToo() {
        Chart chart = Talk.chart(description(8, "", 8, 8, 7));
        assertThat(chart.room(3).tunnels()).containsExactly(3, 3);
        assertThat(chart.experience()).isEqualTo(Experience.DEBIAN);
    }

    @Test
    void aCaveWithNoRingIsPlayedByItsSeenTunnels() {
        Chart chart = Talk.chart(description(3, "", 2, 4, 12));
        chart.learn(Order.move(12, ""), Set.of(), description(12, "stench", 3, 5, 18));
        assertThat(chart.room(7).tunnels()).isEmpty();
        assertThat(chart.experience().ringlessCaves()).isEqualTo(1);
        assertThat(chart.here().tunnels())
                .contains(Strategy.GREEDY
                        .hunter(new SplitMix(1))
                        .decide(chart)
                        .rooms()
                        .get(0));
    }

    @Test
    void aRoomSaysWhatWasSensedInIt() {
        Chart chart = Talk.chart(description(1, "draft", 2, 9, 20));
        chart.learn(Order.move(2, ""), Set.of(), description(2, "rustle stench", 1, 3, 7));
        assertThat(chart.room(1))
                .extracting(Room::breeze, Room::rustle, Room::stench)
                .containsExactly(true, false, false);
        assertThat(chart.room(2).senses()).containsExactly("rustle", "stench");
        assertThat(chart.room(3).senses()).isEmpty();
    }

    @Test
    void inALargeCaveStenchesThatNeedAnUnseenTunnelAreNeitherCertainNorForgotten() {
        // Rooms 10 and 100 are far apart on the ring, so only an unseen tunnel can bring the Wumpus near both.
        Chart chart = new Chart(
                new Banner(250, 3, 3, 3), description(10, "stench", 9, 11, 50), Experience.DEBIAN, new SplitMix(1));
        RoomDescription far = description(100, "stench", 99, 101, 200);
        chart.learn(Order.move(50, ""), Set.of(Marker.CARRIED), far);
        for (int target : List.of(99, 101, 200)) {
            assertThat(chart.wumpus().effectiveSamples()).isGreaterThan(70);
            assertThat(chart.rooms()).allMatch(room -> room.wumpusChance() < 0.3);
            chart.learn(Order.shoot(List.of(target), ""), Set.of(), far);
        }
        assertThat(Stream.of(8, 9, 11, 12, 49, 51)
                        .mapToDouble(chart.wumpus()::chance)
                        .sum())
                .isGreaterThan(0.3);
    }
}
