package dev.spriteatlas;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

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

    /** Only {@code maven} is missing here, so only it may use Maven. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            watch    | files model                              | io.methvin.. org.slf4j..
            bake     | export source png gpu files layout image model |
            export   | model                                    | com.google.gson.. com.palantir.javapoet.. javax.lang.model..
            source   | png aseprite files image model           | javax.imageio..  org.codehaus.plexus.util
            gpu      | png files image model                    | org.lwjgl..
            png      | image model                              |
            aseprite | image model                              |
            bundle   | files model                              |
            files    | model                                    | org.codehaus.plexus.util
            image    | model                                    |
            layout   |                                          |
            model    |                                          |
            runtime  |                                          |
            """)
    void arrowsGoOneWay(String name, String ours, String libraries) {
        List<String> allowed = new ArrayList<>(List.of("java..", "org.jspecify..", "dev.spriteatlas." + name));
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
    void onlyOneClassLoadsAwt() {
        noClasses()
                .that()
                .haveNameNotMatching(".*ImageIoArtwork.*")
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

    @Test
    void noStateOutlivesABuild() {
        fields().that().areStatic().should().beFinal().check(MAIN);
    }
}
