package wumpus.tooling.gridprogram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.Fuzz;
import wumpus.grid.Caves;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Refusal;
import wumpus.transport.Failure;

class ProtocolTest {
    private static final String CAVE = """
            * B . .
            G . . .
            W . . P
            . B . P
            """;

    @Test
    void anObservationTellsWhatAPersonIsTold() {
        assertThat(Protocol.observation(Caves.play(Caves.game(CAVE, 3), "e"), Optional.empty()))
                .isEqualTo("""
                {"type":"observation","size":4,"turn":1,"room":[2,1],"arrows":3,"hasGold":true,"wumpusAlive":true,\
                "event":"took-gold","batRooms":[[1,2]],"percepts":["stench"]}""");
    }

    @Test
    void aResultTellsHowAndWhereTheGameEnded() {
        assertThat(Protocol.result(Caves.play(Caves.game(CAVE), "ss"))).isEqualTo("""
                {"type":"result","won":false,"ending":"eaten","size":4,"turn":2,"room":[3,1],"arrows":3,"hasGold":true,\
                "wumpusAlive":true,"event":"moved","batRooms":[]}""");
    }

    @Test
    void aRefusedActionIsAskedAgainWithTheReason() {
        assertThat(Protocol.observation(Caves.game(CAVE).journal(), Optional.of(Refusal.WALL)))
                .contains("\"turn\":0", "\"event\":\"bumped\"");
    }

    @Test
    void aReplyMayHaveOtherFieldsInAnyOrder() {
        assertThat(Protocol.read(
                        "\ufeff { \"why\": {\"action\": [1]}, \"direction\": \"west\", \"action\": \"shoot\" }\n"))
                .isEqualTo(new Protocol.Reply.Act(Action.shoot(Direction.WEST)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "north",
                "[]",
                "{}",
                "{action:move,direction:north}",
                "{\"action\":\"move\",\"direction\":\"up\"}",
                "{\"action\":\"move\",\"direction\":\"north\"}{}"
            })
    void anythingElseIsUnreadable(String reply) {
        assertThat(Protocol.read(reply)).isInstanceOf(Protocol.Reply.Unreadable.class);
    }

    @Test
    void aMangledReplyIsTheSameActionOrIsRefusedPrintably() {
        Fuzz.mutants("{\"note\":[{\"a\":-1.5e3},null],\"action\":\"move\",\"direction\":\"north\"}", 5_000)
                .forEach(reply -> {
                    if (Protocol.read(reply) instanceof Protocol.Reply.Unreadable unreadable) {
                        Fuzz.assertFitToPrint(unreadable.why());
                    } else {
                        assertThat(Protocol.read(reply))
                                .isEqualTo(new Protocol.Reply.Act(Action.move(Direction.NORTH)));
                    }
                    Fuzz.assertFitToPrint(
                            new Failure(Failure.Cause.UNREADABLE, "failed", "", reply, "", false).report());
                });
        assertThat(Protocol.read("{\"deep\":" + "[".repeat(60_000))).isInstanceOf(Protocol.Reply.Unreadable.class);
    }

    @Test
    void anUnknownActionOrDirectionIsNamed() {
        assertThat(Protocol.read("{\"action\":\"climb\"}"))
                .isEqualTo(new Protocol.Reply.Unreadable(
                        "sent the unknown action 'climb' (it must be move, shoot or resign)"));
        assertThat(Protocol.read("{\"action\":\"move\",\"direction\":\"up\"}").toString())
                .contains("unknown direction 'up'");
        assertThat(Protocol.read("{\"action\":\"shoot\"}").toString()).contains("sent no direction");
    }
}
