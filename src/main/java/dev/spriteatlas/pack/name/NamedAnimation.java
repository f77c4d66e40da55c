package dev.spriteatlas.pack.name;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.pack.source.Source;
import java.util.List;

/**
 * An animation with a source of its frames.
 *
 * @param alias a second name that lines may use for it; its own name if it has no other
 * @param isTimeline whether it is only all the frames of a file that has named animations too
 */
public record NamedAnimation(Animation animation, String alias, Source source, boolean isTimeline) {
    public String name() {
        return animation.name();
    }

    /** Whether nobody has asked for it, so that it may give way. */
    public boolean isByProduct() {
        return isTimeline || animation.isOfNumberedFiles();
    }

    NamedAnimation with(List<Frame> frames) {
        return with(new Animation(name(), animation.direction(), animation.repeat(), frames, animation.userData()));
    }

    NamedAnimation with(Animation other) {
        return new NamedAnimation(other, alias, source, isTimeline);
    }
}
