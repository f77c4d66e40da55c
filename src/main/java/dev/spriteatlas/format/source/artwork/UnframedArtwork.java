package dev.spriteatlas.format.source.artwork;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Artwork whose nine-patches have lost their frames: all its sprites if the file's name ends in .9, or each part whose name does. */
public final class UnframedArtwork extends ReworkedArtwork {
    private final boolean wholeFileIsFramed;

    public UnframedArtwork(Artwork original, boolean wholeFileIsFramed) {
        super(original);
        this.wholeFileIsFramed = wholeFileIsFramed;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        DecodedSprite sprite = original.decode(index);
        if (!hasSuffix(sprite.name())) {
            return wholeFileIsFramed ? NinePatch.unframe(sprite, this::warn) : sprite;
        }
        DecodedSprite renamed = new DecodedSprite(withoutSuffix(sprite.name()), sprite.image(), sprite.marks());
        try {
            // A part that has its borders already has no frame.
            return renamed.stretches() ? renamed : NinePatch.unframe(renamed, this::warn);
        } catch (FormatException e) {
            throw new FormatException(Message.of("in \"" + sprite.name().part() + "\", ", e.reason()), e);
        }
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        return original.redraw(index, part, size);
    }

    @Override
    public List<Clip> clips() throws FormatException {
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : original.clips()) {
            List<Clip.Frame> frames = new ArrayList<>();
            for (Clip.Frame frame : clip.frames()) {
                frames.add(new Clip.Frame(withoutSuffix(frame.sprite()), frame.millis()));
            }
            clips.add(new Clip(withoutSuffix(clip.name()), clip.direction(), clip.repeat(), frames, clip.userData()));
        }
        return clips;
    }

    private static boolean hasSuffix(LocalName name) {
        return name.part() != null && name.part().endsWith(NinePatch.SUFFIX);
    }

    private static LocalName withoutSuffix(LocalName name) {
        return hasSuffix(name)
                ? new LocalName(Names.withoutExtension(requireNonNull(name.part())), name.suffix())
                : name;
    }
}
