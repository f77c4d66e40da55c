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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Artwork whose nine-patches have lost their frames: all its sprites if the file's name ends in .9, or each part whose name does. */
public final class UnframedArtwork extends ReworkedArtwork {
    private final boolean wholeFileIsFramed;
    private final Set<String> regions;

    /** Takes the names of a sheet's regions, since {@code clubs.9} beside {@code clubs.8} is a card and no nine-patch. */
    public UnframedArtwork(Artwork original, boolean wholeFileIsFramed, Set<String> regions) {
        super(original);
        this.wholeFileIsFramed = wholeFileIsFramed;
        this.regions = regions;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        DecodedSprite sprite = original.decode(index);
        if (!hasSuffix(sprite.name())) {
            return wholeFileIsFramed ? NinePatch.unframe(sprite, this::warn) : sprite;
        }
        DecodedSprite renamed = new DecodedSprite(
                withoutSuffix(sprite.name()),
                sprite.image(),
                sprite.marks(),
                sprite.marks().split() != null,
                sprite.origin());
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

    private boolean hasSuffix(LocalName name) {
        if (name.part() == null || !name.part().endsWith(NinePatch.SUFFIX)) {
            return false;
        }
        String stem = Names.withoutExtension(name.part());
        return !regions.contains(stem + ".8") && !regions.contains(stem + ".10");
    }

    private LocalName withoutSuffix(LocalName name) {
        return hasSuffix(name)
                ? new LocalName(Names.withoutExtension(requireNonNull(name.part())), name.suffix())
                : name;
    }
}
