package dev.spriteatlas;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.spriteatlas.";
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.spriteatlas");

    /** From the top down. A wing may use only those on later lines. */
    private static final List<String> WINGS = List.of(
            "maven cli",
            "live",
            "workspace",
            "pack assets bundle",
            "job",
            "format",
            "store",
            "options",
            "graphics",
            "support api");

    /** Likewise. */
    private static final List<String> STEPS_OF_PACK = List.of(
            "preview unpack migrate", "export", "encode", "draw", "plan", "name", "importers read", "source pixels");

    /** The packages that may use each library. All else must make do with {@code java.*}. */
    private static final Map<String, String> USERS_OF_LIBRARY = Map.ofEntries(
            entry("org.apache.maven", "maven"),
            entry("org.eclipse.aether", "maven"),
            entry("javax.inject", "maven"),
            entry("org.codehaus.plexus", "maven support.files format.source.aseprite format.tiled"),
            entry("org.w3c.dom", "maven.help"),
            entry("org.xml.sax", "maven.help"),
            entry("io.methvin", "live.watch"),
            entry("org.slf4j", "live.watch"),
            entry("org.objectweb.asm", "live.compile"),
            entry("javax.tools", "live.compile"),
            entry(
                    "com.google.gson",
                    "cli.plugin pack.preview format.engine format.source.sheet format.source.font format.tiled format.ldtk"),
            entry("com.samskivert.mustache", "format.engine.template"),
            entry("com.palantir.javapoet", "format.java"),
            entry("javax.lang.model", "format.java support.names"),
            entry("javax.xml", "maven.help format.source format.tiled"),
            entry("com.github.luben", "format.tiled"),
            entry("javax.sound", "format.sound"),
            entry("com.jcraft", "format.sound"),
            entry("javazoom", "format.sound"),
            entry("org.jflac", "format.sound"),
            entry("com.twelvemonkeys", "format.source.imageio"),
            entry("com.github.weisj.jsvg", "format.source.svg"),
            entry("org.htmlunit.cssparser", "format.source.svg.style"),
            entry("org.lwjgl", "format.page.ktx format.source.freetype"),
            entry("com.luciad", "format.page.webp format.source.webp"),
            entry(
                    "java.awt",
                    "format.source.icc format.source.imageio format.source.svg format.page.webp format.source.webp"),
            entry("javax.imageio", "format.source.imageio format.page.webp format.source.webp"));

    private static String[] packages(String prefix, List<String> lines) {
        return lines.stream()
                .flatMap(line -> Stream.of(line.split(" ")))
                .map(name -> prefix + name + "..")
                .toArray(String[]::new);
    }

    /** Also refuses a package below the prefix that is on none of the floors. */
    private static void checkFloors(String prefix, List<String> floors) {
        classes()
                .that()
                .resideInAPackage(prefix + "*..")
                .should()
                .resideInAnyPackage(packages(prefix, floors))
                .check(MAIN);
        for (int floor = 0; floor < floors.size(); floor++) {
            for (String own : packages(prefix, List.of(floors.get(floor)))) {
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat(resideInAnyPackage(packages(prefix, floors.subList(0, floor + 1)))
                                .and(resideOutsideOfPackage(own)))
                        .check(MAIN);
            }
        }
    }

    @Test
    void everyPackageIsInAWingAndArrowsPointDown() {
        noClasses().should().resideInAPackage("dev.spriteatlas").check(MAIN);
        checkFloors(ROOT, WINGS);
    }

    @Test
    void aStepOfABakeUsesOnlyTheStepsBeforeIt() {
        checkFloors(ROOT + "pack.", STEPS_OF_PACK);
    }

    @Test
    void readersAndWritersOfFormatsShareOnlyTheBasicsOfPng() {
        checkFloors(
                ROOT + "format.",
                List.of("ldtk sound tiled", "source page engine java typescript manifest settings", "png"));
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void eachLibraryIsUsedOnlyWhereItBelongs() {
        List<String> known = new ArrayList<>(USERS_OF_LIBRARY.keySet());
        known.add("java org.jspecify dev.spriteatlas");
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(packages("", known))
                .check(MAIN);

        USERS_OF_LIBRARY.forEach((library, users) -> noClasses()
                .that()
                .resideOutsideOfPackages(packages(ROOT, List.of(users)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(MAIN));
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
                .resideOutsideOfPackages(packages(ROOT, List.of("support.threads support.process live")))
                // It runs in a JVM of its own.
                .and()
                .doNotHaveSimpleName("WebpMain")
                .should()
                .callMethodWhere(target(name("start")).and(target(owner(assignableTo(Thread.class)))))
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Executor.class)
                .check(MAIN);
    }

    @Test
    void noStateOutlivesABuild() {
        fields().that().areStatic().should().beFinal().check(MAIN);
    }
}
