package dev.spriteatlas;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.spriteatlas");

    /** From the bottom up. A wing may use only those before it. */
    private static final List<String> WINGS = List.of(
            "api", "support", "graphics", "options", "store", "format", "job", "bundle", "pack", "workspace", "live");

    @Test
    void arrowsPointDown() {
        for (int floor = 0; floor < WINGS.size(); floor++) {
            String[] allowed = WINGS.subList(0, floor + 1).stream()
                    .map(wing -> "dev.spriteatlas." + wing + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(allowed[floor])
                    .should()
                    .dependOnClassesThat(resideInAPackage("dev.spriteatlas..").and(resideOutsideOfPackages(allowed)))
                    .check(MAIN);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.spriteatlas.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void onlyDecodersEncodersAndDrawingUseAwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..imageio", "..svg", "..webp", "..runtime")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..")
                .check(MAIN);
    }

    @Test
    void theSystemsDeflaterIsNeverUsedSinceItsBytesDifferBetweenMachines() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.zip\\.(Deflater|GZIPOutputStream).*")
                .check(MAIN);
    }

    /** Maven closes the plugin's class loader when it ends, and a thread that is still loading classes prints a trace. */
    @Test
    void aBakeStartsThreadsOnlyThroughWorkersWhichWaitsForThem() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..threads", "..live..", "..code", "..process", "..runtime")
                .should()
                .callMethodWhere(target(name("start")).and(target(owner(assignableTo(Thread.class)))))
                .check(MAIN);
    }

    @Test
    void noStateOutlivesABuild() {
        fields().that().areStatic().should().beFinal().check(MAIN);
    }
}
