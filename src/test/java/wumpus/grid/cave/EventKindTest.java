package wumpus.grid.cave;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wumpus.grid.Caves;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Sign;

/** Names the places that a new kind of event must reach, where the compiler cannot. */
class EventKindTest {
    @Test
    void everyEventIsListedInEventKind() {
        assertThat(Stream.of(EventKind.values())
                        .map(kind -> kind.create().getClass().getName()))
                .containsExactlyInAnyOrderElementsOf(new ClassFileImporter()
                        .importPackagesOf(Event.class).get(Event.class).getAllSubclasses().stream()
                                .map(JavaClass::getName)
                                .toList());
    }

    @Test
    void everyEventHasALetterOfItsOwn() {
        assertThat(Stream.of(EventKind.values()).map(kind -> kind.create().symbol()))
                .doesNotHaveDuplicates()
                .allMatch(Character::isUpperCase)
                .doesNotContain('R', 'S');
    }

    @ParameterizedTest
    @EnumSource(EventKind.class)
    void anEventAndItsPerceptHaveRowsInSignWithOneInk(EventKind kind) {
        Event event = kind.create();
        Sign thing = Sign.of(Sign.Kind.THING, event.percept());
        assertThat(thing.glyph()).isEqualTo(String.valueOf(event.symbol()));
        assertThat(thing.ink())
                .isEqualTo(Sign.of(Sign.Kind.WARNING, event.percept()).ink());
    }

    @Test
    void aLayoutKeepsEveryPitThatItIsGiven() {
        List<Position> pits = List.of(Caves.room(1, 2), Caves.room(1, 3), Caves.room(1, 4));
        assertThat(new Cave(new Layout(4, Caves.room(1, 1), Map.of(EventKind.PIT, pits))).events())
                .hasSize(3);
    }
}
