package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.AssetFiles;
import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.RawPng;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each limit is refused in a JVM whose heap could not hold what the input asks for. */
@Tag("slow")
class LimitsIT extends InProject {

    @Test
    void filesPastALimitAreAllRefusedFromTheirHeaders() throws Exception {
        project.add("side.png", new RawPng(16_385, 1, 8, 6, 0).rows())
                .add("pixels.png", new RawPng(16_384, 4097, 8, 6, 0).rows())
                .add("heap.png", new RawPng(8000, 8000, 8, 6, 0).rows());
        project.add("d/".repeat(65) + "deep.png", new Image(1, 1)).add("e/".repeat(64) + "fine.png", new Image(1, 1));
        try (RandomAccessFile large =
                new RandomAccessFile(project.sprite("large.png").toFile(), "rw")) {
            large.setLength(Limits.FILE_BYTES + 1);
        }
        AsepriteWriter film = new AsepriteWriter(4096, 4096);
        IntStream.range(0, 64).forEach(frame -> film.frame(1));
        AsepriteWriter nested = new AsepriteWriter(1, 1);
        IntStream.rangeClosed(0, 65).forEach(level -> nested.group("g", 1, level, 0, 0));
        AsepriteWriter bomb = new AsepriteWriter(1, 1).layer("a").cel(0, 0, 0, new Image(2048, 2048));
        IntStream.range(0, 2000).forEach(frame -> bomb.frame(1).linkedCel(0, 0, 0, 0));
        project.add("film.ase", film.toBytes())
                .add("nested.ase", nested.toBytes())
                .add("bomb.ase", bomb.toBytes());
        project.add("screen.gif", HexFormat.of().parseHex("474946383961ffffffff0000002c0000000001000100000202440100"));

        assertThat(report().replaceAll(" {2,}", " "))
                .doesNotContain("fine.png")
                .contains(
                        "side.png the image is 16385x1; the limit is 16384 pixels a side",
                        "pixels.png the image is 16384x4097; the limit is 64 megapixels",
                        "heap.png its pixels and their working copy take 489 MiB",
                        "large.png it has 513 MiB; the limit is 512 MiB",
                        "nested 65 folders deep; the limit is 64",
                        "film.ase it has 65 frames of 4096x4096; the limit is 1024 megapixels",
                        "nested.ase the layer \"g\" is nested 65 deep; the limit is 64",
                        "bomb.ase its cels draw 8004 megapixels",
                        "screen.gif the image is 65535x65535");
    }

    @Test
    void tooManyFramesAreRefused() throws Exception {
        AsepriteWriter frames = new AsepriteWriter(1, 1);
        IntStream.range(0, 60_000).forEach(frame -> frames.frame(1));
        for (int i = 0; i < 40; i++) {
            project.add(i + ".ase", frames.toBytes());
        }

        assertThat(report()).contains("the limit is 200000");
    }

    @Test
    void tooManyFilesAreRefused() throws Exception {
        for (int i = 0; i <= Limits.SPRITES; i++) {
            Path folder = project.sprite("d" + i / 1000);
            Files.createFile((i % 1000 == 0 ? Files.createDirectories(folder) : folder).resolve(i + ".png"));
        }

        assertThat(report()).contains("has 200001 sprites or more; the limit is 200000");
    }

    @Test
    void pixelsFarBeyondTheHeapAreBaked() throws Exception {
        for (int i = 0; i < 24; i++) {
            project.add(i + ".png", Art.solid(2046, 2046, Image.rgba(i, 0, 0, 255)));
        }

        try (Child bake = Child.bake(project.base, "maxWidth=8192 maxHeight=16384 threads=16", "-Xmx256m")) {
            assertThat(bake.exitStatus()).as(bake.output()).isZero();
            assertThat(bake.output()).contains("24 sprites, 1 page (8192x16384)");
        }
    }

    @Test
    void mapsOf2000By2000TilesAreBakedInEachEncoding() throws Exception {
        int[] gids = new Random(1)
                .ints(2000 * 2000, 1, 7)
                .map(gid -> gid | Maps.ACROSS)
                .toArray();
        String size = "width='2000' height='2000'";
        String tmx = Maps.tmx(
                "orientation='orthogonal' tilewidth='4' tileheight='4' " + size,
                "<tileset firstgid='1' " + Maps.TILESET + "</tileset><layer name='a' " + size
                        + "><data encoding='%s'>%s</data></layer>");
        String json =
                ("{'orientation':'orthogonal', 'tilewidth':4, 'tileheight':4, 'width':2000, 'height':2000, 'tilesets':"
                                + "[{'firstgid':1, 'name':'t', 'tilewidth':4, 'tileheight':4, 'image':'tiles.png'}], 'layers':"
                                + "[{'type':'tilelayer', 'name':'a', 'width':2000, 'height':2000, 'data':[%s]}]}")
                        .replace('\'', '"');
        Path maps = project.base.resolve("maps");
        String csv = Maps.csv(gids);
        Folders.write(maps.resolve("tiles.png"), Art.png(Art.noise(12, 8, 1)));
        Files.writeString(maps.resolve("csv.tmx"), tmx.formatted("csv", csv));
        Files.writeString(maps.resolve("base64.tmx"), tmx.formatted("base64", Maps.base64("", gids)));
        Files.writeString(maps.resolve("array.tmj"), json.formatted(csv));

        ProcessBuilder command = Cli.in(project.base, "assets maps baked --runtimePackage=game");
        // With many cores, all three are baked at once.
        command.command().addAll(1, List.of("-Xmx256m", "-XX:ActiveProcessorCount=8"));
        Child.run(command);

        Path baked = project.base.resolve("baked");
        assertThat(baked.resolve("base64.tmx.baked")).hasSameBinaryContentAs(baked.resolve("csv.tmx.baked"));
        assertThat(baked.resolve("array.tmj.baked")).hasSameBinaryContentAs(baked.resolve("csv.tmx.baked"));
        TileMap map = TileMap.from(AssetFiles.fromSource(path -> Files.readAllBytes(baked.resolve(path))), "csv.tmx");
        assertThat(map.layer("a").gidAt(1999, 1999)).isEqualTo(gids[gids.length - 1]);
    }

    @Test
    void aBakeOfPngsLoadsNoOtherDecoder() throws Exception {
        try (Child bake = Child.bake(project.addAll("a.png").base, "alsoRead=all", "-verbose:class")) {
            assertThat(bake.exitStatus()).isZero();
            assertThat(bake.output())
                    .contains("Baked", "format.source.png.PngFile")
                    .doesNotContain(
                            "java.awt.",
                            "javax.imageio.",
                            "javax.xml.",
                            "twelvemonkeys",
                            "jsvg",
                            "cssparser",
                            ".source.svg.markup.");
        }
    }

    private String report() throws Exception {
        try (Child bake = Child.bake(project.base, "threads=4", "-Xmx256m")) {
            assertThat(bake.exitStatus()).as(bake.output()).isZero();
            return bake.output();
        }
    }
}
