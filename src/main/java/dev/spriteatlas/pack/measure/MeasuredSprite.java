package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.PIVOT;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.hash.Digest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sprite before layout: the {@code index}th of the {@code spritesInFile} of its source. */
public record MeasuredSprite(
        String name,
        SourceFile source,
        int index,
        int spritesInFile,
        SpriteMetrics metrics,
        @Nullable MeasuredSprite normalMap) {
    MeasuredSprite withNormalMap(MeasuredSprite map) {
        return new MeasuredSprite(name, source, index, spritesInFile, metrics, map);
    }

    /** Where its normal map's pixels lie, from the top left of the part of it that is packed. */
    public Box normalMapPlace() {
        Box map = requireNonNull(normalMap).content();
        return new Box(map.x() - content().x(), map.y() - content().y(), map.width(), map.height());
    }

    /** Equal for sprites of one size whose normal maps give the same pixels. */
    public Digest normalMapKey() {
        Box place = normalMapPlace();
        return requireNonNull(normalMap).metrics().pixels().with(Digest.of(place.x() + "," + place.y()));
    }
    /** A pivot that the artist set in the file wins over the option. */
    public Shape shape() {
        Shape shape = metrics.shape();
        Optional<GivenPivot> fractions = source.options().get(PIVOT);
        if (fractions.isEmpty() || shape.marks().pivot() != null || isPivotSettled()) {
            return shape;
        }
        Marks marks = shape.marks().withPivot(fractions.get().point().times(shape.fullWidth(), shape.fullHeight()));
        return new Shape(shape.fullWidth(), shape.fullHeight(), shape.content(), marks);
    }

    /** Measuring places a pivot that depends on pixels or edits, or that a line gives by name. */
    private boolean isPivotSettled() {
        return source.shaping().pivot().isPresent()
                || source.shaping().marks().getOrDefault(index, List.of()).stream()
                        .anyMatch(line -> line.option() == PIVOT);
    }

    /** The part of it that is packed. */
    public Box content() {
        return metrics.shape().content();
    }

    public Message mention() {
        return Message.of(shownAs());
    }

    /** Its file, and which part of it if there are several. */
    public String shownAs() {
        String shown = metrics.name().isWholeFile() ? source.shownAs() : source.shownAs() + " (" + name + ")";
        return shown
                + source.recipe()
                        .facts()
                        .resize()
                        .map(resize -> " at scale " + resize.to())
                        .orElse("");
    }
}
