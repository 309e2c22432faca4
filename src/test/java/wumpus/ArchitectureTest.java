package wumpus;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("wumpus");

    /** What each package may use, besides itself and the JDK. {@code cli} may use everything. */
    private static final Map<String, String> ARROWS = """
            chance:
            text: org.apache.commons.io
            neural:
            transport: text
            console: text org.jline
            tooling.link: transport console text org.apache.commons.io org.jline.utils com.sun.management
            tooling.grading: transport chance tooling.handin tooling.bench console tooling.link text
            tooling.handin: transport tooling.bench tooling.link text org.apache.commons.io org.apache.commons.compress
            tooling.bench: transport chance console tooling.link text com.google.gson de.siegmar.fastcsv org.apache.commons.io
            grid.player:
            grid.cave: grid.player chance
            grid.game: grid.cave grid.player chance
            grid.odds: grid.player chance
            grid.agent: grid.odds grid.player chance neural
            grid.coach: grid.agent grid.odds grid.game grid.cave grid.player chance
            grid.cavefile: grid.cave grid.player text
            grid.store: grid.cavefile grid.game grid.cave grid.player text org.apache.commons.io
            grid.history: grid.store grid.coach grid.odds grid.game grid.cave grid.player text org.apache.commons.io
            grid.lesson: text grid.cavefile grid.cave grid.player org.apache.commons.io
            grid.session: grid.history grid.lesson grid.odds grid.coach grid.store grid.game grid.cave grid.player chance text
            tooling.gridprogram: transport grid.coach grid.player tooling.link text com.google.gson
            tooling.gridbench: transport tooling.bench grid.agent grid.coach tooling.gridprogram grid.store grid.game grid.cave grid.player chance console tooling.link text org.apache.commons.io
            grid.terminal: grid.history grid.lesson grid.session grid.coach grid.agent grid.odds grid.player console text org.jline com.google.gson
            bsd.engine: chance transport text com.google.gson org.apache.commons.io
            bsd.hunter: chance transport neural
            tooling.bsdbench: transport tooling.bench bsd.engine bsd.hunter chance console tooling.link text org.apache.commons.io
            """.lines()
            .map(line -> line.split(":", -1))
            .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));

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
    void noGameUsesTheTooling() {
        noClasses()
                .that()
                .resideOutsideOfPackages("wumpus.tooling..", "wumpus.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("wumpus.tooling..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesUseEachOtherInACircle() {
        slices().matching("wumpus.(**)").should().beFreeOfCycles().check(PRODUCT);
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
