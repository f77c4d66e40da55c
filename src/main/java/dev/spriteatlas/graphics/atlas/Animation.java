package dev.spriteatlas.graphics.atlas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Frames in source order, and how to play them.
 *
 * @param repeat the number of passes, or 0 to loop
 * @param userData empty if it has none
 */
public record Animation(String name, Direction direction, int repeat, List<Frame> frames, String userData) {

    /** Whether only the names of its files have made it, as of {@code walk_1} and {@code walk_2}. Nobody may have meant it. */
    public boolean isOfNumberedFiles() {
        return frames.get(0).number() != Frame.UNNUMBERED;
    }

    /** One period in play order, for formats that carry no direction. A bounce does not double the turning frame. */
    public List<Frame> period() {
        List<Frame> played = new ArrayList<>(frames);
        if (direction.startsAtEnd()) {
            Collections.reverse(played);
        }
        if (direction.bounces()) {
            for (int i = frames.size() - 2; i > 0; i--) {
                played.add(played.get(i));
            }
        }
        return played;
    }
}
