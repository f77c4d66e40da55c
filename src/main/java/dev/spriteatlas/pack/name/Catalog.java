package dev.spriteatlas.pack.name;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.List;
import java.util.function.Predicate;

/** The sprites and animations of one variant, each with a name of its own, sorted by it. */
public record Catalog(List<NamedSprite> sprites, List<NamedAnimation> namedAnimations, List<SourceData.Named> data) {
    public static final ProblemKind UNWRITABLE_NAME = ProblemKind.of(
            "name cannot be written", "names cannot be written", "Rename each file, or the tag, slice or layer in it.");

    public List<Animation> animations() {
        return namedAnimations.stream().map(NamedAnimation::animation).toList();
    }

    public Catalog without(Predicate<NamedAnimation> dropped) {
        return new Catalog(
                sprites, namedAnimations.stream().filter(dropped.negate()).toList(), data);
    }
}
