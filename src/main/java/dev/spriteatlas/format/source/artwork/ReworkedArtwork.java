package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Artwork made from other artwork. It is the same as that, except where a subclass says otherwise. */
public abstract class ReworkedArtwork implements Artwork {
    protected final Artwork original;
    private final Set<String> warnings = new LinkedHashSet<>();

    protected ReworkedArtwork(Artwork original) {
        this.original = original;
    }

    protected final void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public long memory() {
        return original.memory();
    }

    @Override
    public int spriteCount() throws FormatException {
        return original.spriteCount();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        return original.decode(index);
    }

    @Override
    public List<Clip> clips() throws FormatException {
        return original.clips();
    }

    @Override
    public List<SourceData> data() throws FormatException {
        return original.data();
    }

    @Override
    public final List<String> warnings() {
        List<String> all = new ArrayList<>(original.warnings());
        all.addAll(warnings);
        return all;
    }

    @Override
    public Optional<ColourProfile> profile() {
        return original.profile();
    }

    @Override
    public final boolean dependsOnJdk() {
        return original.dependsOnJdk()
                || profile().filter(ColourProfile::dependsOnJdk).isPresent();
    }
}
