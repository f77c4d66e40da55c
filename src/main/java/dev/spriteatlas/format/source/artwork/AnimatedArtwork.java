package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Compositing;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The frames of a GIF, APNG or WebP as whole pictures, as a browser shows them. */
public final class AnimatedArtwork implements Artwork {
    /** Browsers slow down files that ask for no delay. */
    private static final int LONGEST_IGNORED_MILLIS = 10;

    private static final int USUAL_MILLIS = 100;

    private final Size size;
    private final List<FramePatch> frames;
    private final int repeat;
    private final boolean firstOnly;
    private final Collection<String> warnings;
    private Image canvas = new Image(0, 0);
    private int next = Integer.MAX_VALUE;

    /** Without {@code frames} in {@code alsoRead}, it is its first frame. A repeat of 0 loops. */
    public AnimatedArtwork(Size size, List<FramePatch> frames, int repeat, Options options, Collection<String> warnings)
            throws FormatException {
        this.size = size;
        this.frames = frames;
        this.repeat = repeat;
        this.firstOnly = !options.get(ALSO_READ).contains(AlsoRead.FRAMES);
        this.warnings = warnings;
        Limits.checkImage("the image", size.width(), size.height());
        long pixels = 0;
        for (FramePatch frame : frames.subList(0, spriteCount())) {
            Limits.checkImage("a frame", frame.box().width(), frame.box().height());
            pixels += Math.max(
                    (long) size.width() * size.height(),
                    (long) frame.box().width() * frame.box().height());
        }
        Limits.checkSprites(spriteCount(), pixels);
    }

    /** The canvas and the frame that is given out, and a patch with its decoder's copy. */
    @Override
    public long memory() {
        long patch = 0;
        for (FramePatch frame : frames.subList(0, spriteCount())) {
            patch = Math.max(patch, Image.bytes(frame.box().width(), frame.box().height()));
        }
        return Image.bytes(size.width(), size.height()) + 2 * patch;
    }

    @Override
    public int spriteCount() {
        return firstOnly ? 1 : frames.size();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        if (index < next) {
            canvas = new Image(size.width(), size.height());
            next = 0;
        }
        Image shown = canvas;
        while (next <= index) {
            shown = show(frames.get(next), next == 0);
            next++;
        }
        return new DecodedSprite(LocalName.WHOLE_FILE.frame(index, spriteCount()), index, shown, Marks.NONE);
    }

    /** Returns the frame, and leaves the canvas ready for the next one. */
    private Image show(FramePatch frame, boolean first) throws FormatException {
        Image patch = frame.pixels().decode();
        Box box = frame.box();
        Image shown = canvas.copy();
        if (frame.blends() && !first) {
            Compositing.drawOver(shown, patch, box.x(), box.y());
        } else {
            shown.paste(patch, box.x(), box.y());
        }
        if (frame.disposal() != FramePatch.Disposal.RESTORE) {
            canvas.paste(shown, 0, 0);
        }
        if (frame.disposal() == FramePatch.Disposal.CLEAR) {
            canvas.paste(new Image(box.width(), box.height()), box.x(), box.y());
        }
        return shown;
    }

    @Override
    public List<Clip> clips() {
        if (spriteCount() == 1) {
            return List.of();
        }
        List<Clip.Frame> timeline = new ArrayList<>();
        for (FramePatch frame : frames) {
            int millis = frame.millis() <= LONGEST_IGNORED_MILLIS ? USUAL_MILLIS : frame.millis();
            timeline.add(new Clip.Frame(LocalName.WHOLE_FILE.frame(timeline.size(), frames.size()), millis));
        }
        return List.of(new Clip(LocalName.WHOLE_FILE, null, repeat, timeline, ""));
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(warnings);
    }
}
