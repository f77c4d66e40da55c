package dev.spriteatlas.assets.kinds;

import static dev.spriteatlas.options.PackOptions.COLOR_KEY;
import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.BakedImages;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.assets.work.TileLayout;
import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.ColourKey;
import dev.spriteatlas.graphics.geometry.Box;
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
import java.util.List;

/** Writes one image in each form that maps and tilesets use. */
record TileImages(AssetWork work, Image source, Artwork artwork) {
    void write(List<BakedImages.Baked> outputs) throws IOException, FormatException {
        artwork.warnings().forEach(warning -> work.warn(work.file(), 0, warning));
        if (artwork.spriteCount() > 1) {
            work.warn(work.file(), 0, "it has several frames, and a map shows only the first");
        }
        for (BakedImages.Baked output : outputs) {
            if (output.isCopy() && (isFlawedPng() || isProfiledPng())) {
                Image shown = artwork.inSrgb(source);
                work.write(
                        output.name(),
                        out -> PngWriter.write(artwork.orientation().upright(shown), out));
            } else if (output.isCopy()) {
                work.copy();
            } else {
                writeChanged(output);
            }
        }
    }

    private void writeChanged(BakedImages.Baked output) throws IOException, FormatException {
        ImageUse use = output.use();
        int border = work.options().get(AssetOptions.TILE_EXTRUDE);
        TileLayout layout;
        try {
            layout = TileLayout.of(use, new Size(source.width(), source.height()), border);
        } catch (FormatException reportedByTheTileset) {
            return;
        }
        if (!use.isWhole() && layout.border() < border) {
            work.warn(
                    work.file(),
                    0,
                    "its tiles get a border of " + layout.border() + " instead of " + border
                            + ", so that it stays within " + TileLayout.SAFE_SIDE
                            + " pixels. Seams may show; split it into smaller images");
        }
        Image edited = edited(use.transparent());
        Image image = use.isWhole() ? edited : arranged(edited, layout);
        work.write(output.name(), out -> PngWriter.write(image, out));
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

    private Image edited(int transparent) throws IOException, FormatException {
        Options settings = work.settings();
        Image image = source;
        for (int colour : List.of(transparent, settings.get(COLOR_KEY).orElse(ImageUse.NO_COLOUR))) {
            if (colour != ImageUse.NO_COLOUR) {
                image = image.copy();
                ColourKey.clear(image.pixels(), colour);
            }
        }
        Image shown = artwork.inSrgb(image);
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

    private static Image arranged(Image image, TileLayout layout) throws FormatException {
        Limits.checkImage(
                "with its tiles extruded it",
                layout.size().width(),
                layout.size().height());
        Image baked = new Image(layout.size().width(), layout.size().height());
        for (int index = 0; index < layout.count(); index++) {
            TileLayout.Move move = layout.moves().apply(index);
            if (!move.from().isEmpty()) {
                extrude(image, move.from(), baked, move.to(), layout.border());
            }
        }
        return baked;
    }

    private static void extrude(Image image, Box from, Image baked, Box to, int border) {
        for (int y = -border; y < to.height() + border; y++) {
            int row = from.y() + Math.max(0, Math.min(from.height() - 1, y));
            for (int x = -border; x < to.width() + border; x++) {
                baked.set(
                        to.x() + x, to.y() + y, image.get(from.x() + Math.max(0, Math.min(from.width() - 1, x)), row));
            }
        }
    }
}
