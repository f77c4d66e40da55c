package dev.spriteatlas;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.spriteatlas");

    /** Any package may use these. */
    private static final List<String> GROUND = List.of("diagnostics", "names", "geometry", "hash");

    /** Only {@code maven} is missing here, so only it may use Maven. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            live            | workspace code process state                     | io.methvin.. org.slf4j..
            code            | process state                                    | org.objectweb.asm.. javax.tools
            workspace       | bake bundle publish cache state                  |
            preview         | measure scan publish state options atlas         | com.google.gson..
            bake            | preview scan measure plan draw encode export publish cache state work options process atlas |
            bundle          | scan publish cache state work options            |
            cli             | live workspace bake bundle export format options state process | picocli.. org.codehaus.plexus.util.xml..
            engine          | api                                              | com.google.gson..
            template        | api                                              | com.samskivert.mustache..
            export          | api engine template encode plan measure scan publish cache state options atlas | com.google.gson.. com.palantir.javapoet.. javax.lang.model..
            encode          | draw plan measure publish cache state work options process format.png format.ktx format.webp palette image atlas |
            draw            | plan measure scan state work options image atlas |
            plan            | measure scan options layout atlas                |
            measure         | scan cache state work options format artwork image atlas |
            scan            | cache state options format format.sheet artwork  |
            publish         | cache state atlas                                |
            cache           | state work options                               |
            state           |                                                  |
            work            | image                                            |
            format          | format.* artwork options                         |
            format.png      | artwork options palette image                    |
            format.aseprite | artwork options image atlas                      | org.codehaus.plexus.util
            format.imageio  | artwork options image                            | javax.imageio.. com.twelvemonkeys..
            format.svg      | format.imageio format.xml artwork options image  | com.github.weisj.jsvg.. javax.xml.stream
            format.sheet    | format.xml artwork atlas                         | com.google.gson.. javax.xml.stream
            format.xml      |                                                  | javax.xml.stream
            format.ktx      | process image atlas                              | org.lwjgl..
            format.webp     | process image                                    | com.luciad.. javax.imageio..
            palette         | image                                            |
            artwork         | options image atlas                              |
            options         | layout atlas                                     |
            process         |                                                  |
            atlas           |                                                  |
            image           |                                                  |
            layout          |                                                  |
            names           |                                                  | org.codehaus.plexus.util javax.lang.model..
            geometry        |                                                  |
            hash            |                                                  |
            diagnostics     |                                                  |
            api             |                                                  |
            runtime         |                                                  | javax.imageio.. javafx.. com.badlogic.gdx..
            """)
    void arrowsGoOneWay(String name, String ours, String libraries) {
        List<String> allowed = new ArrayList<>(List.of("java..", "org.jspecify..", "dev.spriteatlas." + name));
        if (!name.equals("runtime") && !name.equals("api")) {
            GROUND.forEach(ground -> allowed.add("dev.spriteatlas." + ground));
        }
        Stream.ofNullable(ours)
                .flatMap(list -> Stream.of(list.split(" +")))
                .forEach(other -> allowed.add("dev.spriteatlas." + other));
        Stream.ofNullable(libraries).forEach(list -> allowed.addAll(List.of(list.split(" +"))));

        classes()
                .that()
                .resideInAPackage("dev.spriteatlas." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.toArray(String[]::new))
                .check(MAIN);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.spriteatlas.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void onlyDecodersEncodersAndDrawingUseAwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..format.imageio", "..format.svg", "..format.webp", "..runtime")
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
                .resideOutsideOfPackages("..work", "..live", "..code", "..process", "..runtime")
                .should()
                .callMethodWhere(target(name("start")).and(target(owner(assignableTo(Thread.class)))))
                .check(MAIN);
    }

    @Test
    void noStateOutlivesABuild() {
        fields().that().areStatic().should().beFinal().check(MAIN);
    }
}
