package wumpus;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("wumpus");

    /** What each package may use, besides itself and the JDK. {@code cli} may use everything. */
    private static final Map<String, String> ARROWS = Map.ofEntries(
            Map.entry("chance", ""),
            Map.entry("text", ""),
            Map.entry("neural", ""),
            Map.entry("grid.player", ""),
            Map.entry("grid.cave", "grid.player chance"),
            Map.entry("grid.game", "grid.cave grid.player chance"),
            Map.entry("grid.store", "grid.game grid.cave grid.player text"),
            Map.entry("link", "text"),
            Map.entry("grid.external", "grid.player link text com.google.gson"),
            Map.entry("bsd.engine", "chance link text"),
            Map.entry("bsd.hunter", "chance link neural"),
            Map.entry("bench", "text com.google.gson"),
            Map.entry("grid.odds", "grid.player chance"),
            Map.entry("grid.agent", "grid.odds grid.player chance neural"),
            Map.entry("grid.coach", "grid.agent grid.odds grid.game grid.cave grid.player chance"),
            Map.entry("grid.terminal", "grid.player grid.odds grid.agent grid.coach text org.jline"));

    @Test
    void everyPackageUsesOnlyWhatItsArrowsAllow() {
        ARROWS.forEach((from, to) -> classes()
                .that()
                .resideInAPackage("wumpus." + from + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.of((from + " java org.jspecify " + to).split(" ", -1))
                        .filter(name -> !name.isEmpty())
                        .flatMap(name -> Stream.of(name + "..", "wumpus." + name + ".."))
                        .toArray(String[]::new))
                .check(PRODUCT));
    }

    @Test
    void noPackageEscapesTheArrows() {
        classes()
                .should()
                .resideInAnyPackage(Stream.concat(ARROWS.keySet().stream(), Stream.of("cli"))
                        .map(name -> "wumpus." + name + "..")
                        .toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void onlyEventKindNamesAKindOfEventAndNothingAsksForOne() {
        String kinds = "wumpus.grid.cave.(Wumpus|Bats|Pit|Gold)";
        noClasses()
                .that()
                .doNotHaveSimpleName("EventKind")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(kinds)
                .check(PRODUCT);
        for (JavaClass type : PRODUCT) {
            assertThat(type.getInstanceofChecks())
                    .noneMatch(check -> check.getRawType().getName().matches(kinds));
        }
    }
}
