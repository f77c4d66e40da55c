package dev.spriteatlas.format.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAnimation;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.Profiles;
import dev.spriteatlas.testing.RawPng;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Chromium decodes files that we and other programs write, and every sprite must look as it shows them. */
@Tag("browser")
class BrowserDecodingIT extends InProject {
    /** Commands that make a file each, from still.png and the three frames of f0.png to f2.png. */
    private static final String RECIPES = """
            convert still.png -interlace PNG -define png:exclude-chunks=all PNG64:deep.png
            convert still.png -colorspace Gray grey.png
            convert still.png -background white -flatten -interlace JPEG -sampling-factor 4:4:4 progressive.jpg
            convert still.png -background white -flatten -sampling-factor 4:2:0 subsampled.jpg
            convert still.png -background white -flatten -colorspace Gray grey-photo.jpg
            convert still.png -background white -flatten -colorspace CMYK inks.jpg
            convert still.png v5.bmp
            convert still.png -background white -flatten BMP3:v3.bmp
            convert still.png -background white -flatten -colors 16 -compress RLE BMP3:runs.bmp
            convert still.png -define bmp:subtype=ARGB4444 nibbles.bmp
            convert still.png -interlace GIF interlaced.gif
            convert -delay 7 -loop 3 -dispose background f0.png f1.png f2.png -layers Optimize optimised.gif
            convert wide.png -background white -flatten -quality 100 wide-photo.jpg
            cwebp -quiet -lossless -metadata icc wide.png -o wide-web.webp
            cwebp -quiet -lossless still.png -o lossless.webp
            cwebp -quiet -q 90 still.png -o lossy.webp
            cwebp -quiet -q 75 -noalpha still.png -o lossy-opaque.webp
            img2webp -loop 2 -d 70 f0.png f1.png f2.png -o moving.webp
            """;

    @Test
    void everySpriteLooksAsChromiumShowsItsFile() throws Exception {
        addOwnFiles();
        for (String recipe : RECIPES.lines().toList()) {
            Child.run(new ProcessBuilder(recipe.split(" "))
                    .directory(project.sprites().toFile()));
        }
        Baked baked = project.baked();

        JsonObject decoded = Browser.probe("decode", project.sprites()).getAsJsonObject("decoded");

        assertThat(decoded.keySet()).hasSameSizeAs(Folders.files(project.sprites()));
        SoftAssertions all = new SoftAssertions();
        decoded.asMap().forEach((file, shown) -> all.check(() -> compare(baked, file, shown.getAsJsonObject())));
        all.assertAll();
    }

    private static void compare(Baked baked, String file, JsonObject shown) {
        SpriteAnimation ours = baked.atlas.animation(Names.withoutExtension(file));
        JsonArray frames = shown.getAsJsonArray("frames");
        // Decoders of lossy files round and interpolate in their own ways. A canvas premultiplies, which costs a level.
        int levels = file.endsWith(".jpg") || file.startsWith("lossy") ? 6 : file.startsWith("wide") ? 2 : 1;
        assertThat(ours.frames()).as(file).hasSize(frames.size());
        for (int i = 0; i < frames.size(); i++) {
            JsonObject frame = frames.get(i).getAsJsonObject();
            Art.assertNear(
                    baked.pixels(ours.frames().get(i).name()),
                    Browser.picture(frame.get("picture")),
                    levels,
                    file + " frame " + i);
            if (frames.size() > 1) {
                assertThat(List.of(ours.frameMillis(i), ours.repeat()))
                        .as(file)
                        .containsExactly(
                                frame.get("ms").getAsInt(), shown.get("passes").getAsInt());
            }
        }
    }

    private void addOwnFiles() throws IOException {
        Image still = new Image(48, 32);
        Arrays.setAll(
                still.pixels(),
                i -> Image.rgba(5 * (i % 48), 8 * (i / 48), 200 - 4 * (i % 48), Math.min(255, 9 * (i % 48))));
        still.paste(Art.solid(9, 7, Art.RED), 31, 11);
        project.add("still.png", still)
                .add("wide.png", Profiles.inPng(Art.opaqueNoise(16, 16, 1), Profiles.displayP3()))
                .add("wide-adobe.png", Profiles.inPng(Art.opaqueNoise(16, 16, 1), Profiles.adobeRgb()));
        for (int i = 0; i < 3; i++) {
            Image frame = Art.placed(Art.solid(6, 6, Art.BLUE), 2, 2, 24, 12);
            frame.paste(Art.solid(4, 4, Art.RED), 4 + 6 * i, 4);
            project.add("f" + i + ".png", frame);
        }
        for (int orientation = 1; orientation <= 8; orientation++) {
            project.add("turned" + orientation + ".jpg", OddFiles.turnedJpeg(orientation));
        }
        for (Map.Entry<String, Map.Entry<byte[], Image>> file :
                OddFiles.flawedPngs().entrySet()) {
            // Decoders differ on an index past the palette. We take black, as libpng does.
            if (!file.getKey().equals("past-palette")) {
                project.add(file.getKey() + ".png", file.getValue().getKey());
            }
        }
        project.add(
                        "turned-scan.png",
                        new RawPng(2, 1, 8, 2, 0)
                                .chunk("eXIf", OddFiles.exif(6))
                                .rows(0, 255, 0, 0, 0, 255, 0))
                .add("stray.jpg", OddFiles.withStrayBytes(OddFiles.jpeg(OddFiles.quarters())))
                .add("cmyk.jpg", OddFiles.fourChannelJpeg(0, 250, 75, 25, 204))
                .add("once.gif", AnimatedFiles.gif(4, 1, -1, AnimatedFiles.everyDisposal()))
                .add("thrice.gif", AnimatedFiles.gif(4, 1, 2, AnimatedFiles.everyDisposal()))
                .add(
                        "moving-scan.png",
                        AnimatedFiles.apng(Art.solid(4, 1, Art.BLACK), 3, AnimatedFiles.everyDisposal()))
                .add(
                        "drawn.svg",
                        OddFiles.svg(
                                "width=\"16\" height=\"8\" viewBox=\"0 0 8 4\"",
                                "<style>.a{fill:#0f0}</style><rect class=\"a\" width=\"4\" height=\"4\"/><path d=\"M2 1h5v2h-5z\" fill=\"blue\" opacity=\"0.5\"/>"));
    }
}
