package dev.spriteatlas.pack.name;

import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.hash.Digest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sprite before layout.
 *
 * @param alias a second name that lines may use for it; its own name if it has no other
 */
public record NamedSprite(
        String name,
        String alias,
        Source source,
        Piece piece,
        @Nullable NamedSprite normalMap) {
    NamedSprite withNormalMap(@Nullable NamedSprite map) {
        return new NamedSprite(name, alias, source, piece, map);
    }

    NamedSprite with(Source otherSource, Piece otherPiece) {
        return new NamedSprite(name, alias, otherSource, otherPiece, normalMap);
    }

    /** Where its normal map's pixels lie, from the top left of the part of it that is packed. */
    public Box normalMapPlace() {
        return Objects.requireNonNull(normalMap)
                .content()
                .movedBy(-content().x(), -content().y());
    }

    /** Equal for sprites of one size whose normal maps give the same pixels. */
    public Digest normalMapKey() {
        Box place = normalMapPlace();
        return Objects.requireNonNull(normalMap).piece().pixels().with(Digest.of(place.x() + "," + place.y()));
    }

    public Shape shape() {
        return piece.shape();
    }

    /** The part of it that is packed. */
    public Box content() {
        return piece.shape().content();
    }

    public Message mention() {
        return Message.of(shownAs());
    }

    /** Its file, and which part of it if there are several. */
    public String shownAs() {
        return source.shownAs()
                + (piece.name().isWholeFile() ? "" : " (" + name + ")")
                + (source.shaping().resize().isNone() ? "" : " at scale " + source.variant());
    }
}
