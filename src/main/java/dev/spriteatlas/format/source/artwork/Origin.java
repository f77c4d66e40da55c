package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a sprite lies in its file, and how edits have moved its pixels.
 *
 * @param size of the sprite before edits and scaling, which is where the pixels of a line are counted
 * @param frame which of the file's frames or parts it is, or is cut out of
 * @param cuts its rectangle in that picture; none if it is all of the picture, and several if it was put together
 * @param retouched whether it has lost a nine-patch's frame, or has been edited
 */
public record Origin(Size size, int frame, List<Origin.Cut> cuts, List<Movement> moves, boolean retouched) {
    /** A rectangle in a picture. Its label is the number by which {@code animations} knows it, or else its name in the file. */
    public record Cut(Box box, Kind kind, String label) {}

    public enum Kind {
        CELL,
        ISLAND,
        REGION,
        /** By a sheet's description, so the sprite may lie there trimmed or turned. */
        DESCRIBED
    }

    public static Origin of(Image image, int frame, List<Cut> cuts) {
        return new Origin(new Size(image.width(), image.height()), frame, cuts, List.of(), false);
    }

    /** Whether the sprite shows one of its file's pictures just as it is. */
    public boolean isWholePicture() {
        return cuts.isEmpty() && !retouched;
    }

    Origin edited(List<Movement> more) {
        return new Origin(
                size, frame, cuts, Stream.concat(moves.stream(), more.stream()).toList(), true);
    }

    /** The size of the sprite after its edits, and before scaling. */
    Size editedSize() {
        Box last = moves.isEmpty()
                ? new Box(0, 0, size.width(), size.height())
                : moves.get(moves.size() - 1).kept();
        return new Size(last.width(), last.height());
    }

    /** Where marks on the unedited sprite end up. */
    public Marks moved(Marks marks) {
        Marks moved = marks;
        for (Movement move : moves) {
            moved = move.apply(moved);
        }
        return moved;
    }
}
