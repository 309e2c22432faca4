package wumpus.grid.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wumpus.grid.Caves.game;
import static wumpus.grid.Caves.map;
import static wumpus.grid.Caves.play;
import static wumpus.grid.Caves.room;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Refusal;
import wumpus.grid.terminal.words.RulesText;

class RulesTest {
    private static final int FLEES = 2;
    private static final int STAYS = 3;
    private static final String CAVE = """
            * G . W
            B . . .
            . . P .
            P . . B
            """;

    @Test
    void eachKindIsSensedOnceInAFixedOrder() {
        Game game = game("""
                . G . .
                P * B .
                . W . .
                . P B .
                """);
        assertThat(game.journal().now().percepts().list())
                .extracting(RulesText::sentence)
                .containsExactly(
                        "You smell a terrible stench.",
                        "You hear wings flapping.",
                        "You feel a breeze.",
                        "You see a glimmer nearby.");
    }

    @Test
    void twoPitsFeelLikeOneAndDiagonalsAreNotSensed() {
        Game game = game("""
                W P G .
                P * . .
                B . B .
                . . . .
                """);
        assertThat(game.journal().now().percepts().list()).containsExactly(Percept.BREEZE);
    }

    @Test
    void aPitKills() {
        assertThat(play(game(CAVE), "ess e").now().ending()).contains(Ending.FELL);
    }

    @Test
    void theWumpusEats() {
        assertThat(play(game(CAVE), "eee").now().ending()).contains(Ending.EATEN);
    }

    @Test
    void walkingIntoTheOuterWallIsNotATurn() {
        Journal journal = play(game(CAVE), "nw");
        assertThat(journal.turn()).isZero();
        assertThat(journal.refusal(Action.move(Direction.NORTH))).contains(Refusal.WALL);
    }

    @Test
    void firingIntoTheOuterWallSpendsTheArrowAndIsAMiss() {
        Observation now = play(game(CAVE, STAYS), "N").now();
        assertThat(now.arrows()).isEqualTo(2);
        assertThat(now.news()).isEqualTo(News.MISSED);
    }

    @Test
    void anArrowPassesOverOtherEventsAndKillsInItsThirdRoom() {
        Game game = game("""
                * P B W
                G . . .
                . . P .
                . . . B
                """);
        assertThat(play(game, "E").now().news()).isEqualTo(News.HIT);
        assertThat(map(game)).startsWith("R P B .");
    }

    @Test
    void anArrowDoesNotReachAFourthRoom() {
        Game game = game("""
                * . . . W
                G . . . .
                . . P P .
                . . . B B
                . . . . .
                """, STAYS);
        assertThat(play(game, "E").now().wumpusAlive()).isTrue();
    }

    @Test
    void theWumpusMayFleeToTheRopeOrWhereTheGoldWasButNeverToThePlayerOrAnEvent() {
        Set<Integer> refuges = new TreeSet<>();
        for (int roll = 0; roll < 10; roll++) {
            Game game = game(CAVE, FLEES, roll);
            play(game, "es S");
            assertThat(game.wumpusFled()).isTrue();
            refuges.add(map(game).replaceAll("\\s", "").indexOf('W'));
        }
        assertThat(refuges).containsExactly(0, 1, 2, 6, 7, 8, 9, 11, 13, 14);
    }

    @Test
    void thePlayerIsToldTheSameWhetherOrNotTheWumpusMoved() {
        Game stayed = game(CAVE, STAYS);
        assertThat(play(stayed, "N").now())
                .isEqualTo(play(game(CAVE, FLEES, 5), "N").now());
        assertThat(stayed.wumpusFled()).isFalse();
    }

    @Test
    void missingWithTheLastArrowLosesAtOnce() {
        assertThat(play(game(CAVE, STAYS, STAYS), "NNN").now().ending()).contains(Ending.OUT_OF_ARROWS);
    }

    @Test
    void aKillWithTheLastArrowPlaysOn() {
        Game game = game(CAVE, STAYS, STAYS);
        assertThat(play(game, "NNE").isOver()).isFalse();
        assertThat(play(game, "ew").isWon()).isTrue();
    }

    @Test
    void firingAfterTheKillSpendsArrowsThenIsRefusedAndNeverLoses() {
        Journal journal = play(game(CAVE), "EEEE");
        assertThat(journal.turn()).isEqualTo(3);
        assertThat(journal.now().arrows()).isZero();
        assertThat(journal.isOver()).isFalse();
        assertThat(journal.refusal(Action.shoot(Direction.EAST))).contains(Refusal.NO_ARROWS);
    }

    @Test
    void theDeadWumpusAndTheTakenGoldAreGone() {
        Game game = game(CAVE);
        assertThat(play(game, "Ee").now().news()).isEqualTo(News.TOOK_GOLD);
        assertThat(play(game, "e").now().percepts()).isEqualTo(Percepts.NONE);
        assertThat(play(game, "e").isOver()).isFalse();
    }

    @Test
    void flightsChainAndThePlayerSeesEachLandingAndTheBatsStay() {
        Game game = game(CAVE, 14, 1);
        Observation now = play(game, "s").now();
        assertThat(now.landings()).containsExactly(room(4, 4), room(1, 2));
        assertThat(now.hasGold()).isTrue();
        assertThat(map(game)).contains("\nB . . .").endsWith("B\n");
    }

    @Test
    void batsCanDropThePlayerIntoADeadlyRoom() {
        assertThat(play(game(CAVE, 3), "s").now().ending()).contains(Ending.EATEN);
    }

    @Test
    void theRopeWinsOnlyWithBothTheGoldAndTheKill() {
        assertThat(play(game(CAVE), "ew").isOver()).isFalse();
        assertThat(play(game(CAVE), "E").isOver()).isFalse();
        assertThat(play(game(CAVE), "Ee").isOver()).isFalse();
        assertThat(play(game(CAVE), "Eew").isWon()).isTrue();
    }

    @Test
    void aKillFiredFromTheRopeWins() {
        assertThat(play(game(CAVE), "ewE").isWon()).isTrue();
    }

    @Test
    void aDropOnTheRopeWins() {
        assertThat(play(game(CAVE, 0), "Eesw").isWon()).isTrue();
    }

    @Test
    void aFinishedGameTakesNoMoreActions() {
        assertThatThrownBy(() -> play(game(CAVE), "eeew")).hasMessage("the game is over");
    }

    @Test
    void playStopsAtItsLimitOrWhenThePlayerLeaves() {
        assertThat(game(CAVE, STAYS, STAYS)
                        .play(journal -> Optional.of(Action.shoot(Direction.NORTH)), 2)
                        .turn())
                .isEqualTo(2);
        assertThat(game(CAVE).play(journal -> Optional.empty(), 2).turn()).isZero();
    }

    @Test
    void theSameCaveHasTheFirstLayoutAndFreshLuck() {
        Deal first = Deal.of(6, 7);
        assertThat(first.again().layout()).isEqualTo(first.layout());
        assertThat(List.of(
                        first.luck(),
                        first.again().luck(),
                        first.again().again().luck()))
                .doesNotHaveDuplicates();
        assertThat(first.again()).isEqualTo(Deal.of(6, 7).again());
    }
}
