package dev.spriteatlas.pack;

import static dev.spriteatlas.options.PackOptions.PADDING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.runtime.AtlasPage;
import dev.spriteatlas.runtime.SpriteAnimation;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random histories of releases, each of which keeps the layout of the one before. */
class KeptLayoutProperties {
    private static final List<String> SETTINGS = List.of(
            "algorithm=tight rotate",
            "algorithm=tight",
            "trim",
            "mergeDuplicates",
            "powerOfTwo=false",
            "edgePadding=false",
            "padding=2 extrude=1",
            "square",
            "formats=pixi",
            "normalMapSuffix=_n",
            "hashNames",
            "compression=small");

    /** The art in the folder, by the sprite's name. */
    private final Map<String, Image> art = new TreeMap<>();

    @Property(seed = "1", tries = 30, shrinking = ShrinkingMode.OFF)
    void nothingMovesThatNeedNotAndAnIncrementalBuildEqualsACleanOne(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        Path folder = Files.createTempDirectory("kept");
        try {
            art.clear();
            TestProject project = new TestProject(folder.resolve("game")).set("maxWidth=128 maxHeight=128");
            SETTINGS.stream().filter(unused -> random.nextBoolean()).forEach(project::set);
            project.add("atlas.properties", "g/pageGroup=g");
            put(project, "g/fixed", picture(random));
            Baked before = null;
            for (int release = 0; release < 6; release++) {
                for (int edits = release == 0 ? 70 : random.nextInt(12); edits > 0; edits--) {
                    edit(project, random);
                }
                assertThat(project.warnings()).isEmpty();
                Baked now = project.baked();
                checkPixels(now, project.request().options());
                if (before != null) {
                    checkKept(
                            before, now, project.request().exporters().demands().animationsOnOnePage());
                    TestProject clean = new TestProject(folder.resolve("clean" + release)).withSettingsOf(project);
                    Folders.copy(project.sprites(), clean.sprites());
                    clean.bake();
                    assertThat(project.results()).isEqualTo(clean.results());
                }
                Path kept = Files.writeString(folder.resolve("kept.manifest"), project.output("atlas.manifest"));
                project.set("keepLayout=" + kept);
                before = now;
            }
        } finally {
            Folders.delete(folder);
        }
    }

    private void put(TestProject project, String name, Image image) throws IOException {
        art.put(name, image);
        project.add(name + ".png", image);
    }

    /** Of few kinds, so that many sprites are equal. */
    private static Image picture(Random random) {
        Image content = Art.noise(3 + 7 * random.nextInt(4), 3 + 9 * random.nextInt(3), random.nextInt(2));
        return Art.placed(content, random.nextInt(2), 0, content.width() + 1, content.height());
    }

    private void edit(TestProject project, Random random) throws IOException {
        String name = name(random);
        Image old = art.get(name);
        int kind = old == null ? 0 : random.nextInt(4);
        if (kind == 0) {
            put(project, name, picture(random));
        } else if (kind == 1) {
            put(project, name, Art.noise(old.width(), old.height(), random.nextInt(3)));
        } else {
            art.remove(name);
            Files.delete(project.sprite(name + ".png"));
            if (kind == 2) {
                put(project, name(random), old);
            }
        }
    }

    private static String name(Random random) {
        return (random.nextInt(4) == 0 ? "g/" : "")
                + (char) ('a' + random.nextInt(15))
                + (random.nextBoolean() ? "_" : "x")
                + random.nextInt(3);
    }

    /** Every sprite is whole, slots are apart, and nothing else is on a page. */
    private void checkPixels(Baked baked, Options options) {
        int padding = options.get(PADDING);
        art.forEach((name, image) -> Art.assertLooksSame(baked.pixels(name), image, name));
        for (AtlasPage page : baked.atlas.pages()) {
            List<SpriteRegion> regions = baked.atlas.regions().values().stream()
                    .filter(region -> region.page() == page)
                    .toList();
            assertThat(regions.stream()
                            .map(region -> Names.folder(region.name()))
                            .distinct())
                    .hasSizeLessThan(2);
            Image rest = baked.page(page.index()).crop(new Box(0, 0, page.width(), page.height()));
            BitSet taken = new BitSet();
            for (Box box :
                    regions.stream().map(KeptLayoutProperties::box).distinct().toList()) {
                for (int y = box.y(); y < box.y() + box.height() + 2 * padding; y++) {
                    int start = y * 256 + box.x();
                    assertThat(taken.get(start, start + box.width() + 2 * padding)
                                    .isEmpty())
                            .as("%s overlaps nothing", box)
                            .isTrue();
                    taken.set(start, start + box.width() + 2 * padding);
                }
                rest.paste(
                        new Image(box.width() + 2 * padding, box.height() + 2 * padding),
                        box.x() - padding,
                        box.y() - padding);
            }
            assertThat(Arrays.stream(rest.pixels()).allMatch(pixel -> pixel == 0))
                    .as("the rest is blank")
                    .isTrue();
        }
    }

    private static Box box(SpriteRegion region) {
        boolean upright = region.rotation() == SpriteRegion.Rotation.NONE;
        return new Box(
                region.x(),
                region.y(),
                upright ? region.width() : region.height(),
                upright ? region.height() : region.width());
    }

    private static List<Object> spot(SpriteRegion region) {
        return List.of(region.page().index(), region.x(), region.y(), region.rotation());
    }

    private static boolean fits(SpriteRegion now, SpriteRegion old) {
        return old != null && now.width() <= old.width() && now.height() <= old.height();
    }

    private static void checkKept(Baked before, Baked now, boolean animationsOnOnePage) {
        Map<String, SpriteRegion> was = before.atlas.regions();
        Set<String> mayMove = new HashSet<>();
        for (SpriteAnimation animation :
                animationsOnOnePage ? now.atlas.animations().values() : List.<SpriteAnimation>of()) {
            assertThat(animation.frames().stream()
                            .map(frame -> frame.page().index())
                            .distinct())
                    .hasSize(1);
            boolean needsRoom = animation.frames().stream()
                    .anyMatch(frame -> !fits(frame, was.get(frame.name())) || wasMerged(frame.name(), was));
            animation.frames().stream().filter(frame -> needsRoom).forEach(frame -> mayMove.add(frame.name()));
        }
        now.atlas.regions().forEach((name, region) -> {
            SpriteRegion old = was.get(name);
            if (fits(region, old) && !mayMove.contains(name) && !spot(region).equals(spot(old))) {
                assertThat(was.values().stream()
                                .filter(other -> spot(other).equals(spot(old))
                                        && !other.name().equals(name))
                                .map(other -> now.atlas.regions().get(other.name())))
                        .as("%s has moved, so a sprite that it was merged with has its slot", name)
                        .anyMatch(other ->
                                other != null && (spot(other).equals(spot(old)) || mayMove.contains(other.name())));
            }
        });
        long grown = 0;
        for (int i = 0;
                i < Math.min(before.atlas.pages().size(), now.atlas.pages().size());
                i++) {
            AtlasPage old = before.atlas.pages().get(i);
            assertThat(now.atlas.pages().get(i).width()).isEqualTo(old.width());
            assertThat(now.atlas.pages().get(i).height()).isGreaterThanOrEqualTo(old.height());
            grown += now.atlas.pages().get(i).height() > old.height() ? 1 : 0;
        }
        assertThat(grown).as("the pages that grew, in two page groups").isLessThanOrEqualTo(2);
    }

    private static boolean wasMerged(String name, Map<String, SpriteRegion> was) {
        return was.values().stream()
                        .filter(other -> spot(other).equals(spot(was.get(name))))
                        .count()
                > 1;
    }
}
