package dev.spriteatlas.pack.preview;

import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.QUALITY;
import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonWriter;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.source.artwork.Origin;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.graphics.atlas.GpuFormat;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.NormalMap;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.atlas.Texture;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.name.NamedAnimation;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Describes an atlas to the preview's script, whose {@code model.js} has the types. */
final class PreviewData {
    private final StringWriter text = new StringWriter();
    private final JsonWriter json = new JsonWriter(text);
    private final Map<String, String> constants;
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final Map<String, Path> pictureFiles = new LinkedHashMap<>();
    private final SourcePictures pictures;
    private final Set<Scale> scales;

    /** A copy has its file's picture under another {@code name}, since it has sprites of its own. */
    private record ShownPicture(
            String name, boolean edited, int frame, int frames, boolean standsIn, SourcePictures.Picture picture) {}

    /** Takes the Java constant of each name that has one. */
    PreviewData(
            AtlasFiles names,
            Options options,
            List<ShownVariant> variants,
            Map<String, String> constants,
            SourcePictures pictures,
            List<String> warnings)
            throws IOException {
        this.constants = constants;
        this.pictures = pictures;
        this.scales = variants.stream().map(variant -> variant.atlas().scale()).collect(Collectors.toSet());
        // So that no name can end the element that holds this.
        json.setHtmlSafe(true);
        json.setSerializeNulls(false);
        Atlas first = variants.get(0).atlas();
        String quality = options.get(QUALITY).map(percent -> " at " + percent).orElse("");
        json.beginObject();
        json.name("name").value(names.baseName());
        json.name("state").value(new PreviewStatus(names).folderUrl());
        json.name("pageFormat").value(Names.of(options.get(PAGE_FORMAT)) + quality);
        json.name("premultiplied").value(first.premultiplied());
        json.name("warnings").beginArray();
        for (String warning : warnings) {
            json.value(warning);
        }
        json.endArray().name("variants").beginArray();
        for (ShownVariant variant : variants) {
            variant(variant);
        }
        json.endArray().endObject();
        // After the pages, which a browser needs first.
        files.putAll(pictureFiles);
    }

    String text() {
        return text.toString();
    }

    /** The page files and source pictures that it refers to, by the id of the element that is to hold each. */
    Map<String, Path> files() {
        return files;
    }

    private void variant(ShownVariant variant) throws IOException {
        Atlas atlas = variant.atlas();
        json.beginObject().name("scale").value(atlas.scale().toString());
        json.name("draft").value(variant.draft());
        json.name("pages").beginArray();
        for (int page = 0; page < atlas.pages().size(); page++) {
            page(variant, page);
        }
        json.endArray().name("sprites").beginArray();
        Map<String, NamedSprite> measured = new HashMap<>();
        variant.catalog().sprites().forEach(sprite -> measured.put(sprite.name(), sprite));

        Map<ShownPicture, Integer> shown = new LinkedHashMap<>();
        Map<String, SourceData.Grid> grids = atlas.dataOf(SourceData.Grid.class);
        Map<String, Integer> indexes = new HashMap<>();
        for (Sprite sprite : atlas.sprites()) {
            indexes.put(sprite.name(), indexes.size());
            NamedSprite source = requireNonNull(measured.get(sprite.name()));
            beginSprite(sprite, source.source());
            origin(source, shown);
            json.endObject();
        }
        json.endArray().name("pictures").beginArray();
        for (ShownPicture picture : shown.keySet()) {
            picture(picture);
        }
        json.endArray().name("animations").beginArray();
        for (NamedAnimation each : variant.catalog().namedAnimations()) {
            animation(each.animation(), each.source(), grids.get(each.name()), indexes);
        }
        json.endArray().name("fonts").beginArray();
        for (Map.Entry<String, Font> font : atlas.dataOf(Font.class).entrySet()) {
            NamedSprite first = requireNonNull(measured.get(font.getValue().spriteName(font.getKey(), 0)));
            font(font.getKey(), font.getValue(), first.source(), indexes);
        }
        json.endArray().endObject();
    }

    private void page(ShownVariant variant, int index) throws IOException {
        Page page = variant.atlas().pages().get(index);
        json.beginObject().name("w").value(page.width()).name("h").value(page.height());
        json.name("mipmaps").value(variant.atlas().filterOf(index).hasMipmaps());
        json.name("occupied").value(variant.occupiedPixels(index));
        json.name("layers").beginObject();
        layer("colour", page.file(), page.sha256(), variant);
        for (NormalMap map : variant.atlas().normalMaps()) {
            if (map.page() == index) {
                layer("normals", map.file(), map.sha256(), variant);
            }
        }
        for (Texture texture : variant.atlas().textures()) {
            // The preview has no transcoder for basis.
            if (texture.page() == index && texture.format() != GpuFormat.BASIS) {
                layer(Names.of(texture.format()), texture.file(), texture.sha256(), variant);
            }
        }
        json.endObject().endObject();
    }

    private void layer(String layer, String file, Digest content, ShownVariant variant) throws IOException {
        Path bytes = requireNonNull(variant.contents().get(file));
        // By its hash, so that this text changes with any pixel.
        String element = "file-" + content;
        files.put(element, bytes);
        json.name(layer).beginObject();
        json.name("name")
                .value(file)
                .name("bytes")
                .value(Files.size(bytes))
                .name("element")
                .value(element);
        json.endObject();
    }

    private void beginItem(String kind, String name, Source source) throws IOException {
        json.beginObject()
                .name("kind")
                .value(kind)
                .name("name")
                .value(name)
                .name("file")
                .value(source.file().shownAs());
        json.name("source").value(source.shownAs().equals(source.file().shownAs()) ? null : source.shownAs());
        json.name("constant").value(constants.get(name));
    }

    private void beginSprite(Sprite sprite, Source source) throws IOException {
        Shape shape = sprite.shape();
        Marks marks = shape.marks();
        beginItem("sprite", sprite.name(), source);
        json.name("page").value(sprite.page());
        box(new Box(
                sprite.x(), sprite.y(), shape.content().width(), shape.content().height()));
        json.name("left")
                .value(shape.content().x())
                .name("top")
                .value(shape.content().y());
        json.name("fullW").value(shape.fullWidth()).name("fullH").value(shape.fullHeight());
        json.name("rotate").value(sprite.isRotated() ? Names.of(sprite.rotation()) : null);
        numbers("pivot", marks.pivot());
        numbers("split", marks.split());
        numbers("pad", marks.pad());
        if (!marks.userData().isEmpty()) {
            data(marks.userData().stream().map(UserData::text).collect(Collectors.joining("\n")));
        }
        if (!marks.slices().isEmpty()) {
            json.name("slices").beginArray();
            for (Slice slice : marks.slices()) {
                slice(slice);
            }
            json.endArray();
        }
    }

    private void origin(NamedSprite sprite, Map<ShownPicture, Integer> shown) throws IOException {
        Source source = sprite.source();
        Origin origin = sprite.piece().origin();
        double unit = LinePixels.unitOf(source);
        if (unit != 1) {
            json.name("unit").value(unit);
        }
        List<Double> toLine = LinePixels.matrixOf(sprite);
        if (!toLine.isEmpty()) {
            json.name("toLine").jsonValue(toLine.toString());
        }
        Optional<InputFile> file = source.contents().picture();
        if (file.isEmpty()) {
            json.name("made").value(true);
        } else if (origin.isWholePicture() && scales.contains(source.scale())) {
            // A page shows the picture as it is in the file. That is so for most sprites, which then cost nothing.
            json.name("ownScale")
                    .value(
                            source.shaping().resize().isNone()
                                    ? null
                                    : source.scale().toString());
            json.name("frame").value(sprite.piece().name().isWholeFile() ? null : Integer.valueOf(origin.frame()));
        } else {
            SourcePictures.Frames frames =
                    pictures.of(file.get(), source.options().seenBy(Step.MEASURE));
            boolean standsIn = origin.frame() >= frames.pictures().size();
            ShownPicture picture = new ShownPicture(
                    source.name(),
                    !source.edits().isEmpty(),
                    origin.frame(),
                    frames.count(),
                    standsIn,
                    frames.pictures().get(standsIn ? 0 : origin.frame()));
            json.name("picture").value(shown.computeIfAbsent(picture, unused -> shown.size()));
            json.name("cuts").beginArray();
            for (Origin.Cut cut : origin.cuts()) {
                json.beginObject()
                        .name("kind")
                        .value(Names.of(cut.kind()))
                        .name("label")
                        .value(cut.label());
                box(cut.box());
                json.endObject();
            }
            json.endArray();
        }
    }

    private void picture(ShownPicture shown) throws IOException {
        SourcePictures.Picture picture = shown.picture();
        String element = "file-" + picture.content();
        pictureFiles.put(element, pictures.fileOf(picture));
        json.beginObject().name("element").value(element);
        json.name("w").value(picture.width()).name("h").value(picture.height());
        json.name("frame").value(shown.frame()).name("frames").value(shown.frames());
        json.name("edited").value(shown.edited());
        json.name("standsIn").value(shown.standsIn()).endObject();
    }

    private void slice(Slice slice) throws IOException {
        json.beginObject().name("name").value(slice.name());
        box(slice.bounds());
        numbers("pivot", slice.pivot());
        numbers("split", slice.split());
        data(slice.userData());
        json.endObject();
    }

    private void animation(
            Animation animation, Source source, SourceData.@Nullable Grid grid, Map<String, Integer> sprites)
            throws IOException {
        beginItem("animation", animation.name(), source);
        if (grid != null) {
            json.name("grid").value(Words.size(grid.columns(), grid.rows()) + " cells of " + grid.cell());
        }
        json.name("direction")
                .value(Names.of(animation.direction()))
                .name("repeat")
                .value(animation.repeat());
        data(animation.userData());
        json.name("frames").beginArray();
        for (Frame frame : animation.frames()) {
            json.beginArray()
                    .value(sprites.get(frame.sprite()))
                    .value(frame.millis())
                    .endArray();
        }
        json.endArray().endObject();
    }

    private void font(String name, Font font, Source source, Map<String, Integer> sprites) throws IOException {
        Font.Metrics metrics = font.metrics();
        beginItem("font", name, source);
        json.name("size").value(metrics.size()).name("base").value(metrics.base());
        json.name("lineHeight").value(metrics.lineHeight());
        json.name("field").value(metrics.isField() ? metrics.field() : null);
        json.name("spread").value(metrics.isField() ? metrics.spread() : 0);
        json.name("sprites").beginArray();
        for (int index = 0; index < font.spriteCount(); index++) {
            json.value(sprites.get(font.spriteName(name, index)));
        }
        json.endArray().name("glyphs").beginArray();
        for (Font.Glyph glyph : font.glyphs()) {
            json.beginObject().name("code").value(glyph.codePoint());
            json.name("sprite").value(glyph.sprite());
            box(glyph.box());
            json.name("left").value(glyph.left()).name("top").value(glyph.top());
            if (font.pictures().contains(glyph.codePoint())) {
                json.name("picture").value(true);
            }
            json.name("advance").value(glyph.advance()).endObject();
        }
        json.endArray().name("kernings").beginArray();
        for (Font.Kerning pair : font.kernings()) {
            json.beginArray().value(pair.first()).value(pair.next());
            json.value(pair.by()).endArray();
        }
        json.endArray().endObject();
    }

    private void box(Box box) throws IOException {
        json.name("x")
                .value(box.x())
                .name("y")
                .value(box.y())
                .name("w")
                .value(box.width())
                .name("h")
                .value(box.height());
    }

    /** Takes a pivot or borders, which print as numbers with commas. */
    private void numbers(String key, @Nullable Object value) throws IOException {
        if (value != null) {
            json.name(key).jsonValue("[" + value + "]");
        }
    }

    private void data(String artistsText) throws IOException {
        json.name("data").value(artistsText.isEmpty() ? null : artistsText);
    }
}
