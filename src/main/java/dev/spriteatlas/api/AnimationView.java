package dev.spriteatlas.api;

import java.util.List;

/** An animation: a list of frames, and how to play them. */
public interface AnimationView {
    /** {@return the animation's name, such as <code>hero/walk</code>} */
    String name();

    /**
     * {@return the order of play: <code>forward</code>, <code>reverse</code>, <code>pingpong</code> or
     * <code>pingpong-reverse</code>} A ping-pong plays to the far end and back again.
     */
    String direction();

    /**
     * {@return the number of passes through the frames, or 0 if the animation loops for ever} A ping-pong that plays to
     * the far end and back makes two passes.
     */
    int repeat();

    /** {@return the frames in the order of the source files, whatever the direction} */
    List<FrameView> frames();

    /**
     * {@return the frames of one loop in the order of play} Use this list for a format that cannot state a direction.
     * For a ping-pong of the frames A, B and C, the list is A, B, C, B.
     */
    List<FrameView> period();

    /** {@return the text that the artist attached to the animation, or an empty string} */
    String data();
}
