package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Scope;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.TestProject;
import dev.spriteatlas.testing.TrueType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Goes through the option table, so that a new row is covered without anyone remembering it. */
class EveryOptionTest extends InProject {
    /** They change no file of a build that succeeds. Any other option must show in the art below, or it is not tested. */
    private static final Set<String> WITHOUT_EFFECT = Set.of("failIfEmpty", "failOnWarning", "maxPages", "threads");

    /** What an option needs beside it to be valid, or to have an effect. */
    private static final Map<String, String> COMPANIONS = Map.ofEntries(
            Map.entry("rotate", "algorithm=tight width=64 powerOfTwo=false"),
            Map.entry("gpuContainer", "gpuFormats=bc3"),
            Map.entry("characters", "fontSizes=10"),
            Map.entry("charactersFrom", "fontSizes=10"),
            Map.entry("fallback", "fontSizes=10"),
            Map.entry("glyph", "fontSizes=10"),
            Map.entry("fontStyle", "fontSizes=10"),
            Map.entry("fontWeight", "fontSizes=10"),
            Map.entry("glyphs", "grid=4x4"),
            Map.entry("gridMargin", "grid=3x3"),
            Map.entry("gridSpacing", "grid=3x3"),
            Map.entry("gridOrder", "grid=3x3"),
            Map.entry("animations", "grid=4x4"),
            Map.entry("trimThreshold", "trim"),
            Map.entry("partName", "explode=slices"),
            Map.entry("runtimeAdapters", "runtimePackage=game.atlas"),
            Map.entry("quality", "pageFormat=webp"),
            Map.entry("resample", "scales=0.5"),
            Map.entry("square", "powerOfTwo=false"));

    static Stream<Option<?>> forThePom() {
        return PackOptions.TABLE.options().stream()
                .filter(option -> !option.scope().isOnlyForFolders());
    }

    static Stream<Option<?>> forFolders() {
        return PackOptions.TABLE.options().stream()
                .filter(option -> option.scope().allowsFolders());
    }

    @BeforeEach
    void addArtThatEveryOptionBearsOn() throws Exception {
        Image margined = Art.placed(Art.noise(10, 12, 1), 2, 3, 20, 20);
        project.add("ui/ok.png", margined)
                .add("ui/same.png", margined)
                .add("pole.png", Art.noise(5, 60, 2))
                .add("pole_n.png", Art.noise(5, 60, 6));
        project.add("ui/atlas.properties", "pageGroup=none");
        TestProject released =
                new TestProject(elsewhere.resolve("released")).set("padding=40").add("pole.png", Art.noise(5, 60, 2));
        released.bake();
        Folders.write(
                project.base.resolve(PackOptions.KEEP_LAYOUT.example()),
                released.output("atlas.manifest").getBytes(UTF_8));
        Folders.write(project.base.resolve(PackOptions.TEMPLATES.example()), "{{name}}".getBytes(UTF_8));
        for (int i = 0; i < 4; i++) {
            project.add("walk_" + i + ".png", Art.noise(40, 30 + i, i)).add("run-" + i + ".png", Art.noise(33, 9, i));
        }
        project.add("tree.still.png", Art.noise(8, 8, 3)).add("sign.tga", OddFiles.tga(Art.noise(8, 8, 4), 8));
        project.add(
                "hero.ase",
                new AsepriteWriter(8, 8)
                        .layer("body")
                        .layer("guide")
                        .cel(0, 0, 0, Art.noise(8, 8, 5))
                        .cel(1, 0, 0, Art.solid(2, 2, Art.RED))
                        .slice("head", 0, 0, 1, 1, 4, 4)
                        .toBytes());
    }

    @ParameterizedTest
    @MethodSource("forThePom")
    void changingItInThePomAndBackGivesWhatCleanBuildsGive(Option<?> option) throws Exception {
        changeAndChangeBack(option, text -> project.set(option, text));
    }

    @ParameterizedTest
    @MethodSource("forFolders")
    void changingItInAFolderAndBackGivesWhatCleanBuildsGive(Option<?> option) throws Exception {
        String group = option.scope() == Scope.PAGE_GROUP ? "pageGroup=all\n" : "";
        project.add("atlas.properties", group);
        // All but one file, since an atlas needs a sprite.
        changeAndChangeBack(
                option,
                text -> project.add(
                        "atlas.properties",
                        group + option.name()
                                + (option == PackOptions.GLYPH ? ".@=" : option.takesKeys() ? ".{file}x=" : "=") + text
                                + "\nui/same.png/exclude=false"));
    }

    private interface Change {
        void to(String text) throws IOException;
    }

    private void changeAndChangeBack(Option<?> option, Change change) throws Exception {
        if (option == PackOptions.FONT_SIZES
                || COMPANIONS.getOrDefault(option.name(), "").contains("fontSizes")) {
            // Only for these, since each rendering starts a JVM.
            project.add(
                    "text.ttf",
                    TrueType.ascii()
                            .variable()
                            .glyph(0x416, 0, 0, 600, 700, 700)
                            .withGpos());
            project.addAll("hud/heart.png");
            // A path starts in the project, or beside its atlas.properties.
            for (Path start : List.of(project.base, project.sprites())) {
                Folders.write(
                        start.resolve(PackOptions.CHARACTERS_FROM.example()).resolve("ru.txt"),
                        "\u0416".getBytes(UTF_8));
                Folders.write(
                        start.resolve(PackOptions.FALLBACK.example()),
                        TrueType.ascii().glyph(0xE9, 0, 0, 600, 700, 700).withGpos());
            }
        }
        project.set(COMPANIONS.getOrDefault(option.name(), "")).bake();
        Map<String, String> before = project.results();

        change.to(option.example());
        Outcome incremental = project.bake();

        TestProject clean = new TestProject(elsewhere).withSettingsOf(project);
        Folders.copy(project.base, elsewhere);
        assertThat(TestProject.worded(incremental.warnings())).isEqualTo(clean.warnings());
        assertThat(project.results()).isEqualTo(clean.results());
        assertThat(project.results().equals(before))
                .as("the files are as before")
                .isEqualTo(WITHOUT_EFFECT.contains(option.name()));

        change.to(option.defaultText());
        project.bake();
        assertThat(project.results()).isEqualTo(before);
    }
}
