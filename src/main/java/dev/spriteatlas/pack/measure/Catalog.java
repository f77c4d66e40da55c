package dev.spriteatlas.pack.measure;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The sprites and animations of an atlas, each with a name of its own, sorted by it.
 *
 * @param animationSources for messages: a file of each animation, by the animation's name
 */
public record Catalog(
        List<MeasuredSprite> sprites,
        List<Animation> animations,
        Map<String, SourceFile> animationSources,
        List<SourceData.Named> data) {
    public static final ProblemKind UNWRITABLE_NAME = ProblemKind.of(
            "name cannot be written", "names cannot be written", "Rename each file, or the tag, slice or layer in it.");

    public Catalog without(Predicate<Animation> dropped) {
        return new Catalog(sprites, animations.stream().filter(dropped.negate()).toList(), animationSources, data);
    }

    /** Those of the sprites, and then those of the animations. */
    List<String> names() {
        return Stream.concat(
                        sprites.stream().map(MeasuredSprite::name),
                        animations.stream().map(Animation::name))
                .toList();
    }
}
