package dev.spriteatlas.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.BmFonts;
import dev.spriteatlas.testing.Descriptions;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.Profiles;
import dev.spriteatlas.testing.RawPng;
import dev.spriteatlas.testing.TestProject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Valid inputs that reach every part of each parser. */
public final class FuzzSeeds {
    private static final String SETTINGS = """
            # A comment, long enough that some mutants leave every other line whole.
            trim=true
            animations=a:0-3+row1, b:2
            grid=4x4
            edit=turn 90, recolor ff0000 00ff0080
            ab.png/copy.{file}2=outline 1 000000
            ui/ab/slice.a=1,2,3,4
            characters=ascii, U+400-4ff, "a,b"
            partName={folder}/{part}
            ui\\\\**/pivot: 0.5,1
            %regex[(a|b)+.png]/sequenceSeparators=_,bare
            """;

    private static final String BM_FONT = """
        info face="a b" size=-8 padding=1,1,1,1
        common lineHeight=10 base=8 pages=2 packed=1
        distanceField fieldType=msdf distanceRange=4
        page id=0 file="a.png"
        page id=1 file="b.png"
        chars count=2
        char id=-1 x=0 y=0 width=4 height=6 xoffset=0 yoffset=2 xadvance=6 page=0 chnl=2
        char id=86 x=14 y=1 width=5 height=5 xoffset=-1 yoffset=3 xadvance=4.4 page=1 chnl=15
        kerning first=86 second=86 amount=-2
        """;

    private FuzzSeeds() {}

    private static void addAssetSeeds(TestProject project, Map<FuzzTarget, List<byte[]>> seeds)
            throws IOException, BadInputException {
        String tmx = Maps.tmx(
                "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='tiles.png' trans='ff00ff'/><tile id='0'><animation><frame tileid='1' duration='9'/></animation></tile></tileset>"
                        + Maps.layer("a", 1, 1, 0, 2, 3, 4)
                        + "<group tintcolor='#80ff00ff'><layer width='2' height='1'><data encoding='base64' compression='zstd'>"
                        + Maps.base64("zstd", 1, 2)
                        + "</data></layer></group><objectgroup><object gid='2' x='1.5'><properties><property name='a' value='b'/></properties></object><object><polygon points='0,0 1,2'/></object></objectgroup>");
        String tmj = """
        {"infinite":true,"layers":[{"chunks":[{"data":[1,2],"height":1,"width":2,"x":-1,"y":0}],"type":"tilelayer"},{"type":"objectgroup","objects":[{"polyline":[{"x":1,"y":2}],
        "properties":[{"name":"a long name, so that some mutants are harmless","value":{"b":1}}]}]}],"orientation":"isometric","tileheight":1,"tilewidth":2,"tilesets":[{"firstgid":1,"image":"tiles.png","tileheight":1,"tilewidth":1}]}""";
        Folders.write(project.base.resolve("maps/tiles.png"), Art.png(Art.noise(2, 2, 1)));
        Folders.write(project.base.resolve("maps/m.tmx"), tmx.getBytes(UTF_8));
        project.assets(Map.of("directories", "maps", "outputDirectory", "target/maps", "runtimePackage", "g"));
        String baked = Files.readString(project.base.resolve("target/maps/m.tmx.baked"));
        seeds.put(FuzzTarget.TILED, utf8(tmx, tmj));
        seeds.put(FuzzTarget.BAKED_MAP, utf8(baked.substring(0, baked.lastIndexOf("hash\t"))));
        seeds.put(FuzzTarget.SKIN, utf8("{ // a\n\"A\": { b: [1, \"x\\\"\"], /* c */ d: e f\n g: {} } }"));
        seeds.put(
                FuzzTarget.SOUND,
                utf8("ID3\3\0\0\0\0\0\1.RIFF....WAVEfmt \20\0\0\0" + ".".repeat(16) + "data\2\0\0\0.."));
    }

    private static List<byte[]> pngs() {
        return List.of(
                Art.png(Art.noise(5, 4, 1)),
                Art.encode(Art.noise(5, 4, 1), BufferedImage.TYPE_INT_RGB, "png"),
                new RawPng(2, 2, 2, 3, 1)
                        .chunk("PLTE", 1, 2, 3, 4, 5, 6, 7, 8, 9)
                        .chunk("tRNS", 9)
                        .rows(0, 0, 0, 0x40, 0, 0x90),
                new RawPng(1, 3, 16, 0, 0).chunk("tRNS", 1, 2).rows(1, 1, 2, 3, 3, 4, 4, 5, 6));
    }

    private static List<byte[]> aseprites(Image dot) {
        return List.of(
                new AsepriteWriter(4, 4)
                        .flags(3)
                        .layer("a")
                        .group("g", 1, 0, 3, 99)
                        .layer("b", 1, 1, 13, 200)
                        .cel(0, 0, 0, dot)
                        .cel(2, 1, -1, 80, -1, dot)
                        .userData("step")
                        .tag("t", 0, 1, 2, 3)
                        .userData("text")
                        .slice("s", 3, 0, 0, 0, 4, 4, 1, 1, 2, 2, 1, 1)
                        .frame(5)
                        .linkedCel(2, 1, 1, 0)
                        .toBytes(),
                new AsepriteWriter(2, 1)
                        .depth(8, 1)
                        .oldPalette(4, 1, 2, 3)
                        .palette(2, 0, 1, 2)
                        .layer("a", 9, 0, 0, 0)
                        .rawCel(0, 2, 1, 0, 1)
                        .toBytes(),
                new AsepriteWriter(4, 2)
                        .tileset(6, dot, dot)
                        .tilemapLayer("m")
                        .tilemapCel(0, 2, 1, 0xE0000001)
                        .toBytes());
    }

    static Map<FuzzTarget, List<byte[]>> make(Path folder) throws Exception {
        Image dot = Art.noise(2, 2, 1);
        List<byte[]> aseprites = aseprites(dot);
        TestProject project = new TestProject(folder)
                .add("a.ase", aseprites.get(0))
                .add("b.9.png", Art.ninePatch(".#", "#.", "##", "##"))
                .add("w_1.png", Art.placed(dot, 1, 1, 5, 5));
        project.set("trim formats=libgdx").bake();
        String manifest = project.output("atlas.manifest");
        project.bundle(Map.of("directories", "src/main/sprites", "includeAtlases", "false"));
        Path bundle = folder.resolve("target/game.bundle");
        Path state = project.stateDirectory();
        Image picture = Art.opaqueNoise(9, 6, 1);
        List<AnimatedFiles.Step> steps = AnimatedFiles.everyDisposal();
        Map<FuzzTarget, List<byte[]>> seeds = new EnumMap<>(FuzzTarget.class);
        seeds.put(FuzzTarget.PROFILE, List.of(Profiles.adobeRgb(), Profiles.displayP3()));
        seeds.put(FuzzTarget.PNG, pngs());
        seeds.put(FuzzTarget.APNG, List.of(AnimatedFiles.apng(Art.noise(4, 1, 1), 2, steps)));
        seeds.put(FuzzTarget.ASEPRITE, aseprites);
        seeds.put(
                FuzzTarget.GIF,
                List.of(Art.encode(picture, BufferedImage.TYPE_INT_RGB, "gif"), AnimatedFiles.gif(4, 1, 2, steps)));
        seeds.put(FuzzTarget.JPEG, List.of(OddFiles.turnedJpeg(6), OddFiles.fourChannelJpeg(2, 1, 2, 3, 4)));
        seeds.put(
                FuzzTarget.OTHER_IMAGES,
                List.of(OddFiles.bmp(picture), OddFiles.tga(picture, 0), OddFiles.psd(picture, true), OddFiles.webp()));
        seeds.put(FuzzTarget.SVG, svgs());
        seeds.put(
                FuzzTarget.SHEET,
                utf8(
                        Descriptions.LIBGDX_LEGACY,
                        Descriptions.JSON,
                        Descriptions.STARLING,
                        Descriptions.PLIST,
                        Descriptions.POLYGON,
                        Descriptions.ASEPRITE,
                        project.output("atlas.atlas")));
        seeds.put(
                FuzzTarget.SETTINGS,
                List.of(SETTINGS.getBytes(UTF_8), ("\uFEFF" + SETTINGS).getBytes(StandardCharsets.UTF_16LE)));
        seeds.put(FuzzTarget.MANIFEST, utf8(manifest.substring(0, manifest.lastIndexOf("hash\t"))));
        seeds.put(
                FuzzTarget.BM_FONT,
                Stream.concat(
                                Stream.of(BmFonts.binary()),
                                utf8(
                                        BmFonts.JSON,
                                        BmFonts.CONVERTED_JSON,
                                        BM_FONT,
                                        "<font>"
                                                + BM_FONT.replaceAll("=([^\\s\"]+)", "='$1'")
                                                        .replaceAll("(?m)^.+$", "<$0/>")
                                                + "</font>")
                                        .stream())
                        .toList());
        seeds.put(
                FuzzTarget.TRANSLATION,
                utf8(
                        "# note\nplay = Jou\\u00e9r \\\n  encore",
                        "msgid \"Play\"\nmsgid_plural \"Plays\"\nmsgstr[0] \"Jou\"\n\"er\\n\"",
                        "{\"menu\": {\"play\": [\"Jouer\", 1]}}"));
        addAssetSeeds(new TestProject(project.base.resolve("assets")), seeds);
        seeds.put(FuzzTarget.BUNDLE, List.of(Files.readAllBytes(bundle)));
        seeds.put(FuzzTarget.LAST_BUILD, List.of(Files.readAllBytes(state.resolve("last-build"))));
        seeds.put(FuzzTarget.REUSABLE_WORK, List.of(Files.readAllBytes(state.resolve("reusable-work"))));
        return seeds;
    }

    private static List<byte[]> utf8(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
    }

    /** Writes a folder of seeds for each target below the given one. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]).toAbsolutePath();
        for (Map.Entry<FuzzTarget, List<byte[]>> target :
                make(folder.resolve("project")).entrySet()) {
            for (byte[] seed : target.getValue()) {
                Folders.write(
                        folder.resolve(target.getKey().name())
                                .resolve(Digest.of(seed).toString()),
                        seed);
            }
        }
    }

    /** Mostly values, so that a mutant is often still XML and reaches the parsers of paths, transforms and styles. */
    private static List<byte[]> svgs() {
        return Stream.of(
                        "<style>a, g > .b { fill: var(--c, url(#g)); stroke: hsl(9 50% 50% / .5) }</style><use href='#a'/><g><path class='b' d='M0 0L3 3 0 3z'/></g>",
                        "<path transform='matrix(1 0 1e-2 1 0 0) rotate(9,1 1) skewX(3)' stroke='rgb(1,2,3)' stroke-dasharray='1 .5em' d='m1-1.5.5e1 2h1V3c1 1 2 2 3 0s1 1 0 2q1 1 2 0t1 1a2 1 30 011 1z'/>",
                        "<filter id='f'><feDropShadow dx='1' stdDeviation='.5 1'/></filter><radialGradient id='g' fx='40%'><stop offset='.2'/><stop offset='90%'/></radialGradient><polygon points='0,0 4,1 2 4' fill='url(#g)' filter='url(#f)'/>")
                .map(content -> OddFiles.svg("width='4' height='4'", content))
                .toList();
    }
}
