package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IncrementalProperties {
    private static final List<String> SETTINGS = List.of(
            "trim=%b",
            "mergeDuplicates=%b",
            "bleed=%b",
            "formats=none premultiplyAlpha=%b",
            "powerOfTwo=%b",
            "preview=%b",
            "algorithm=tight rotate=%b",
            "algorithm=shelf rotate=false",
            "padding=1",
            "padding=3",
            "extrude=0",
            "extrude=1",
            "maxHeight=128",
            "maxHeight=512",
            "formats=libgdx",
            "formats=pixi premultiplyAlpha=false",
            "formats=none",
            "explode=slices",
            "explode=none",
            "javaClass=game.A",
            "javaClass=game.B",
            "heap=600000");

    @Property(seed = "1", tries = 25, shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void everyIncrementalResultEqualsACleanBuild(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        Path folder = Files.createTempDirectory("incremental");
        try {
            TestProject project = new TestProject(folder.resolve("game"))
                    .set("maxWidth=128 maxHeight=128")
                    .addAll("fixed.png");
            for (int step = 0; step < 20; step++) {
                // With a clock that runs ahead, every file is old enough for its stamp to be trusted.
                project.clock = Clock.offset(Clock.systemUTC(), Duration.ofMinutes(random.nextInt(4) == 0 ? 0 : 1));
                for (int edits = step == 0 ? 20 : 1 + random.nextInt(3); edits > 0; edits--) {
                    edit(project, random);
                }
                TestProject clean = new TestProject(folder.resolve("clean")).withSettingsOf(project);
                Folders.delete(clean.base);
                Folders.copy(project.sprites(), clean.sprites());

                assertThat(project.warnings()).isEqualTo(clean.warnings());
                assertThat(project.results()).as("after step %d", step).isEqualTo(clean.results());
            }
        } finally {
            Folders.delete(folder);
        }
    }

    private static void edit(TestProject project, Random random) throws Exception {
        Path sprite = project.sprite(name(random));
        switch (random.nextInt(13)) {
            case 0 -> Files.deleteIfExists(sprite);
            case 1 -> {
                if (Files.exists(sprite)) {
                    Path renamed = project.sprite(name(random));
                    Files.createDirectories(renamed.getParent());
                    Files.move(sprite, renamed, StandardCopyOption.REPLACE_EXISTING);
                }
            }
            case 2, 3 ->
                project.set(String.format(SETTINGS.get(random.nextInt(SETTINGS.size())), random.nextBoolean()));
            case 4 ->
                project.add(
                        "d" + random.nextInt(2) + "/atlas.properties",
                        "*1.png/trim=" + random.nextBoolean() + "\npivot=0." + random.nextInt(3) + ",1");
            case 5 ->
                project.add(
                        "hero.ase",
                        AsepriteWriter.animation(
                                        Art.noise(9, 30, random.nextInt(2)), Art.noise(9, 30, random.nextInt(2)))
                                .tag("t", 0, 1, random.nextInt(4), 2)
                                .tag("t", 1, 1, 0, 0)
                                .slice("s", 3, 0, 1, 1, 5, 5 + random.nextInt(3), 1, 1, 2, 2, 3, 4)
                                .toBytes());
            case 6 -> project.add("panel.9.png", Art.ninePatch(".#.", random.nextBoolean() ? "#." : ".#", "##.", "##"));
            case 8 ->
                project.add(
                        "d0/notes" + random.nextInt(2) + (random.nextBoolean() ? "a.ttf" : "b.dat"),
                        random.nextBoolean() ? "text".getBytes(UTF_8) : Art.png(Art.noise(3, 3, 1)));
            case 7 -> damage(random.nextBoolean() ? project.classes() : project.stateDirectory(), random);
            default ->
                Folders.write(
                        sprite,
                        Art.png(Art.placed(
                                Art.noise(5 + 10 * random.nextInt(3), 40, random.nextInt(4)),
                                random.nextInt(3),
                                0,
                                30,
                                40 + random.nextInt(2))));
        }
    }

    private static String name(Random random) {
        return "d" + random.nextInt(2) + "/" + (char) ('a' + random.nextInt(4)) + "_" + random.nextInt(3) + ".png";
    }

    /** Spares the journal, which is the record of what is ours and no cache. */
    private static void damage(Path folder, Random random) throws IOException {
        List<Path> files = Folders.files(folder).stream()
                .filter(file -> !file.endsWith("journal") && !file.endsWith("lock"))
                .toList();
        if (!files.isEmpty()) {
            Path file = files.get(random.nextInt(files.size()));
            byte[] bytes = Files.readAllBytes(file);
            bytes[random.nextInt(bytes.length)] ^= 1;
            Files.write(file, bytes);
            if (random.nextBoolean()) {
                Files.delete(file);
            }
        }
    }
}
