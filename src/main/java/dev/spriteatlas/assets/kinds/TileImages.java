package dev.spriteatlas.assets.kinds;

import static dev.spriteatlas.options.PackOptions.COLOR_KEY;
import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.BakedImages;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.ColourKey;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes one image in each form that maps and tilesets use. */
record TileImages(AssetWork work, Image source, Artwork artwork) {
    void write(List<BakedImages.Baked> outputs) throws IOException, FormatException {
        artwork.warnings().forEach(warning -> work.warn(work.file(), 0, warning));
        if (artwork.spriteCount() > 1) {
            work.warn(work.file(), 0, "it has several frames, and a map shows only the first");
        }
        for (BakedImages.Baked output : outputs) {
            if (output.isCopy() && (isFlawedPng() || isProfiledPng())) {
                Image shown = artwork.profile()
                        .map(profile -> profile.convert(source))
                        .orElse(source);
                work.write(output.name(), out -> PngWriter.write(shown, out));
            } else if (output.isCopy()) {
                work.copy();
            } else if (!output.use().isCut() || fitsATile(output.use())) {
                Image edited = edited(output.use().transparent());
                Image image = output.use().isCut() ? extruded(edited, output.use()) : edited;
                work.write(output.name(), out -> PngWriter.write(image, out));
            }
        }
    }

    /** The decoders of engines forgive less than ours. */
    private boolean isFlawedPng() {
        return Names.extension(work.file().path()).equals("png")
                && !artwork.warnings().isEmpty();
    }

    /** Only some engines apply a profile, so a copy would not match the tiles in the others. */
    private boolean isProfiledPng() {
        return Names.extension(work.file().path()).equals("png")
                && artwork.profile().isPresent();
    }

    /** The tileset reports it if not. */
    private boolean fitsATile(ImageUse use) {
        Size grid = use.grid(new Size(source.width(), source.height()));
        return grid.width() > 0 && grid.height() > 0;
    }

    private Image edited(int transparent) throws IOException, FormatException {
        Options settings = work.settings();
        Image image = source;
        for (int colour : List.of(transparent, settings.get(COLOR_KEY).orElse(ImageUse.NO_COLOUR))) {
            if (colour != ImageUse.NO_COLOUR) {
                image = image.copy();
                ColourKey.clear(image.pixels(), colour);
            }
        }
        Image shown = artwork.profile().isPresent() ? artwork.profile().get().convert(image) : image;
        String line = settings.describe(EDIT).in(Wording.BARE);
        for (EditStep step : settings.get(EDIT)) {
            if (!(step instanceof EditStep.Recolor recolor)) {
                throw new FormatException("the image of a map takes only the step recolor, and not all of " + line);
            }
            if (!recolor.changes(image)) {
                work.warn(work.file(), 0, "it lacks the colour " + recolor.from() + " of " + line);
            }
            shown = recolor.apply(shown, image);
            image = recolor.apply(image);
        }
        return shown;
    }

    /** Every tile keeps its column and row, blank ones too, so that its id stays. */
    private Image extruded(Image image, ImageUse use) throws FormatException {
        int extrude = work.options().get(AssetOptions.TILE_EXTRUDE);
        Size grid = use.grid(new Size(image.width(), image.height()));
        Size size = use.baked(new Size(image.width(), image.height()), extrude);
        Limits.checkImage("with its tiles extruded it", size.width(), size.height());
        Image baked = new Image(size.width(), size.height());
        int[] columns = origins(grid.width(), use.tile().width(), use, extrude);
        int[] rows = origins(grid.height(), use.tile().height(), use, extrude);
        Arrays.setAll(baked.pixels(), i -> image.get(columns[i % size.width()], rows[i / size.width()]));
        return baked;
    }

    /** For each column or row of pixels in the baked image, the one in the source that it repeats. */
    private static int[] origins(int tiles, int side, ImageUse use, int extrude) {
        int pitch = side + 2 * extrude;
        return IntStream.range(0, tiles * pitch)
                .map(at -> use.margin()
                        + at / pitch * (side + use.spacing())
                        + Math.max(0, Math.min(side - 1, at % pitch - extrude)))
                .toArray();
    }
}
