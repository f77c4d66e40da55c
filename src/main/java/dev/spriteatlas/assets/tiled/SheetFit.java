package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.Optional;

/** How a tileset fits its image, which may have changed since the tileset was saved. */
final class SheetFit {
    private static final ProblemKind MISFIT = ProblemKind.of(
            "tileset does not fit its image",
            "tilesets do not fit their images",
            "Put the earlier image back, or correct the tileset.");

    private final Picture sheet;
    private final ImageUse use;
    private final Size image;
    private final String place;
    private final String subject;

    /** The columns and rows that the tileset was saved with; 0 where it does not say. */
    private final Size saved;

    /** Call this before the elements are changed. */
    SheetFit(InputFile file, Element tileset, Element imageElement, Picture sheet) throws FormatException {
        this.sheet = sheet;
        this.use = sheet.use();
        this.image = sheet.source();
        this.place = file.shownAs() + ":" + tileset.line();
        this.subject = "the tileset \"" + tileset.text("name") + "\"";
        Size size = ImageUses.savedSize(imageElement);
        int columns = tileset.whole("columns", 0, 0, Integer.MAX_VALUE);
        Size counted = new Size(columns, columns == 0 ? 0 : (int) tileset.decimal("tilecount", 0) / columns);
        boolean isResized = size.width() > 0 && !size.equals(image);
        this.saved = isResized ? use.grid(size) : counted.equals(use.grid(image)) ? new Size(0, 0) : counted;
    }

    /** The fault of an image that holds just the saved columns and rows, but with another padding. Then every tile would be cut wrongly. */
    Optional<AssetWork.Fault> otherPadding() {
        if (saved.width() <= 0 || saved.height() <= 0) {
            return Optional.empty();
        }
        int padding = (image.width() / saved.width() - use.tile().width()) / 2;
        boolean holdsThem = padding >= 0
                && image.width() == saved.width() * (use.tile().width() + 2 * padding)
                && image.height() == saved.height() * (use.tile().height() + 2 * padding);
        boolean isCutAlike = use.margin() == padding && (use.spacing() == 2 * padding || saved.equals(new Size(1, 1)));
        // An image that has gained whole columns and rows may have such a size too.
        return holdsThem && !isCutAlike && (padding == 0 || !endsWithATile())
                ? Optional.of(paddingFault(saved, padding))
                : Optional.empty();
    }

    private boolean endsWithATile() {
        return endsWithATile(image.width(), use.tile().width())
                && endsWithATile(image.height(), use.tile().height());
    }

    /** The margin and the spacing may follow the last tile. */
    private boolean endsWithATile(int side, int tile) {
        int rest = (side - use.margin() + use.spacing()) % (tile + use.spacing());
        return rest == 0 || rest == use.margin() || rest == use.spacing();
    }

    private AssetWork.Fault paddingFault(Size grid, int padding) {
        return fault("has margin " + use.margin() + " and spacing " + use.spacing() + ", but its image of " + image
                + " holds " + grid + " tiles of " + use.tile()
                + (padding == 0 ? " with nothing between them" : " that are each padded by " + padding)
                + "; expected margin " + padding + " and spacing " + 2 * padding);
    }

    /** Whether the tile's column is no longer in the image. */
    boolean isCutOff(int id) {
        return id >= 0
                && id < sheet.layout().count()
                && sheet.layout().moves().apply(id).from().isEmpty();
    }

    /** Why there is no tile of an id, if a change of the image explains that. It is the same for all ids with that cause. */
    Optional<AssetWork.Fault> whyMissing(int id) {
        Size bare = new Size(
                image.width() / use.tile().width(), image.height() / use.tile().height());
        boolean looksBare = image.width() % use.tile().width() == 0
                && image.height() % use.tile().height() == 0
                && !endsWithATile();
        if (looksBare && id >= sheet.layout().count() && id < bare.width() * bare.height()) {
            return Optional.of(paddingFault(bare, 0));
        }
        Size now = use.grid(image);
        if (use.columns() != 0 && id >= sheet.layout().count() && id < now.width() * now.height()) {
            return Optional.of(
                    fault(
                            otherColumns()
                                    + ", and a map was painted with the new ones; if its maps look right in Tiled, save the tileset there"));
        }
        return isCutOff(id)
                ? Optional.of(fault(otherColumns() + ", and a map shows a tile of a column that is gone"))
                : Optional.empty();
    }

    Optional<String> warning() {
        return use.columns() == 0
                ? Optional.empty()
                : Optional.of(subject + " " + otherColumns() + ". Its tiles keep the ids that they were painted with."
                        + " Open its maps in Tiled, let Tiled adjust them, and save them and the tileset");
    }

    private String otherColumns() {
        return "was saved with " + use.columns() + " columns, but its image now has "
                + use.grid(image).width();
    }

    private AssetWork.Fault fault(String detail) {
        return new AssetWork.Fault(MISFIT, place, Message.of(subject + " " + detail));
    }
}
