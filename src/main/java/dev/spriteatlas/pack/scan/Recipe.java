package dev.spriteatlas.pack.scan;

import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.support.hash.Digest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything besides a file's bytes that decides which sprites come out of the file. Threads may share it. */
public final class Recipe {
    private final Options options;
    private final Facts facts;
    private volatile @Nullable Digest key;

    /**
     * What the scan has found out about a file.
     *
     * @param framed whether its name ends in {@code .9}, so that it has the frame of a nine-patch
     * @param sheet what a description says of it
     * @param resize present where the scale of its art is not the scale of the variant that it is cut for
     */
    public record Facts(
            boolean framed, Optional<SheetPage> sheet, Optional<Resize> resize, Shaping shaping, Content content) {
        static final Facts NONE = new Facts(false, Optional.empty());

        public Facts(boolean framed, Optional<SheetPage> sheet) {
            this(framed, sheet, Optional.empty(), Shaping.NONE, Content.ART);
        }

        @SuppressWarnings("ReferenceEquality") // Only to spare most files a hash.
        private boolean isEmpty() {
            return !framed && sheet.isEmpty() && resize.isEmpty() && shaping == Shaping.NONE && content == Content.ART;
        }
    }

    /** What the picture shows. The glyphs of a font were made for one variant, and are packed as they are. */
    public enum Content {
        ART,
        GLYPHS,
        DISTANCE_FIELDS
    }

    public Recipe(Options options, Facts facts) {
        this.options = options.seenBy(Step.MEASURE);
        this.facts = facts;
    }

    /** Only the options that measuring may read. */
    public Options options() {
        return options;
    }

    public Facts facts() {
        return facts;
    }

    /** Equal only for recipes that give equal sprites. A record's text holds all its fields, so none can be forgotten. */
    public Digest key() {
        Digest known = key;
        if (known == null) {
            known = facts.isEmpty() ? options.key() : options.key().with(Digest.of(facts.toString()));
            key = known;
        }
        return known;
    }
}
