package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Direction;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An animation as its file knows it. What the file does not say is left to the options.
 *
 * @param repeat the number of passes, 0 to loop, or {@link #UNSAID}
 * @param userData empty if it has none
 */
public record Clip(
        LocalName name, @Nullable Direction direction, int repeat, List<Clip.Frame> frames, String userData) {
    public static final int UNSAID = -1;

    /** One step of a clip. Its time may be {@link #UNSAID}. */
    public record Frame(LocalName sprite, int millis) {}

    /** One whose file says nothing of how it plays. */
    public static Clip of(LocalName name, List<Frame> frames) {
        return new Clip(name, null, UNSAID, frames, "");
    }

    /** With other names for itself and its sprites. */
    Clip renamed(UnaryOperator<LocalName> change) {
        return new Clip(
                change.apply(name),
                direction,
                repeat,
                frames.stream()
                        .map(frame -> new Frame(change.apply(frame.sprite()), frame.millis()))
                        .toList(),
                userData);
    }
}
