package dev.spriteatlas.api;

import java.util.OptionalInt;

/** One step of an animation: a sprite, and how long to show that sprite. */
public interface FrameView {
    /** {@return the sprite to show} */
    SpriteView sprite();

    /** {@return how long to show the sprite, in milliseconds} */
    int millis();

    /**
     * {@return the number in the name of the frame's source file, such as 3 for <code>walk_3.png</code>} The result is
     * empty if the frame has no file of its own.
     */
    OptionalInt number();
}
