package wumpus.bsd.hunter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.policy.Hunter;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.chance.SplitMix;
import wumpus.tooling.link.PieceLink;
import wumpus.tooling.link.ProcessLink;
import wumpus.tooling.link.SocketLink;
import wumpus.transport.Link;

class HuntTest {
    private static final String OPENING = Talk.BANNER + Talk.room(1, "*whoosh*", 2, 9, 20);
    private static final String NEXT_ROOM = Talk.room(2, "*rustle* *rustle*\n*sniff*", 1, 3, 7);
    private static final String WIN = "*thwock!* *groan* *crash*\nthe stench of it all" + Talk.AGAIN;

    static Stream<Arguments> replies() {
        return Stream.of(
                Arguments.of(WIN, "won"),
                Arguments.of("*AAAUUUUGGGGGHHHHHhhhhhhhhhh...*\nan updraft" + Talk.AGAIN, "pit"),
                Arguments.of("*flap*  *flap*  *flap*\n*AAAUUUUGG...*" + Talk.AGAIN, "bats"),
                Arguments.of("*Thwack!* and (*CHOMP*)" + Talk.AGAIN, "own-arrow"),
                Arguments.of("your last arrow; it rampages with a *ROAR*" + Talk.AGAIN, "arrows"),
                Arguments.of("*ROAR* *chomp* *snurfle* *chomp*!" + Talk.AGAIN, "wumpus"),
                Arguments.of("*ROAR* *chomp* *snurfle* *chomp*!" + NEXT_ROOM + WIN, "wumpus"),
                Arguments.of("A death with no marker." + Talk.AGAIN, "other"),
                Arguments.of("a rocky outcrop" + NEXT_ROOM + WIN, "won"),
                Arguments.of("*flap*  *flap*  *flap*" + NEXT_ROOM + WIN, "won"),
                Arguments.of("*Oof!*\nYour colorful comments awaken the wumpus!" + NEXT_ROOM + WIN, "won"),
                Arguments.of("*thunk* it flies back into\nyour room!\nThe arrow hit nothing." + NEXT_ROOM + WIN, "won"),
                Arguments.of("*twaaaaaang*\nThe arrow wavers" + NEXT_ROOM + WIN, "won"));
    }

    @ParameterizedTest
    @MethodSource("replies")
    void everyKindOfReplyReadsTheSameSplitAtAnyByteOrWithCrlf(String reply, String result) throws IOException {
        String text = (OPENING + reply).replace("\n", "\r\n");
        String whole = story(OPENING + reply);
        assertThat(whole).endsWith(result);
        assertThat(story(text.split("", -1))).isEqualTo(whole);
        for (int cut = 1; cut < text.length(); cut++) {
            assertThat(story(text.substring(0, cut), text.substring(cut))).isEqualTo(whole);
        }
    }

    @Test
    void theBannerAndARoomAreReadInEveryWording() throws IOException {
        Banner banner = Banner.parse(
                Talk.BANNER.replace("3 tunnels", "2 tunnels").replace("3 bats and 3 pits", "1 bat and -1 pits"));
        assertThat(banner).isEqualTo(new Banner(20, 2, 1, 0));
        assertThat(RoomDescription.parse(
                        "You are in room 2 of the cave, and have 1 arrow left.\n*sniff*\nThere are tunnels to rooms 5, and 19.",
                        banner))
                .isEqualTo(new RoomDescription(2, 1, false, false, true, List.of(5, 19)));
    }

    @Test
    void aRoomOutsideTheCaveIsRefused() {
        assertThatThrownBy(() -> story(Talk.BANNER + Talk.room(1, "", 2, 9, 21)))
                .hasMessageContaining("does not talk like wump");
    }

    @ParameterizedTest
    @CsvSource({"hang up, closed the connection", "say nothing, did not answer within 200 ms", "flood, over 64 KB"})
    void aFaultyServerGetsOneShortMessage(String behaviour, String message) throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Link link = SocketLink.connect("127.0.0.1", listener.getLocalPort(), Hunt.TIMEOUT);
                Socket server = listener.accept()) {
            if (behaviour.equals("hang up")) {
                server.shutdownOutput();
            } else if (behaviour.equals("flood")) {
                server.setSendBufferSize(1 << 18);
                server.getOutputStream().write(new byte[66_000]);
            }
            Duration timeout = behaviour.equals("say nothing") ? Duration.ofMillis(200) : Hunt.TIMEOUT;
            assertThatThrownBy(() -> new Hunt(link, timeout)).hasMessageContainingAll("the opponent ", message);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPromptThatWeDoNotKnowIsShown() throws IOException {
        try (Link link = ProcessLink.start(List.of("sh", "-c", "printf 'ready\\nms?> '; cat"))) {
            link.receive(List.of("\n"), Hunt.TIMEOUT);
            assertThatThrownBy(() -> new Hunt(link, Duration.ofMillis(200))).hasMessageEndingWith("It said: ms?>");
        }
    }

    /** Plays a hunter that always walks to room 2, and returns what it made of each turn, then the result. */
    private static String story(String... pieces) throws IOException {
        StringBuilder story = new StringBuilder();
        Hunter walker = chart -> {
            story.append(List.of(chart.description(), chart.revision()));
            return Order.move(2, "");
        };
        try (Hunt hunt = new Hunt(new PieceLink(OutputStream.nullOutputStream(), pieces), Hunt.TIMEOUT)) {
            String result = hunt.play(walker, Experience.DEBIAN, new SplitMix(1), Optional.empty())
                    .loss()
                    .orElse("won");
            return story + result;
        }
    }
}
