package dev.spriteatlas.format.source.icc;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Artwork whose file embeds a colour profile. Its pixels are still the stored numbers, which colour keys and edits match. */
public final class ProfiledArtwork implements Artwork {
    /** Profiles of printers are the largest, with a few megabytes. */
    public static final int MOST_BYTES = 16 << 20;

    private static final int COLOUR_SPACE = 16;
    private static final int RGB = 0x52474220;

    private final Artwork original;
    private Optional<ColourProfile> profile = Optional.empty();
    private boolean isDamaged;

    private ProfiledArtwork(Artwork original, byte[] icc) {
        this.original = original;
        try {
            ByteBuffer bytes = ByteBuffer.wrap(icc);
            if (bytes.getInt(COLOUR_SPACE) == RGB) {
                MatrixProfile matrix = MatrixProfile.read(bytes).orElse(null);
                if (matrix == null) {
                    profile = Optional.of(TableProfile.read(icc));
                } else if (!matrix.isSrgb()) {
                    profile = Optional.of(matrix.conversion());
                }
            }
        } catch (IndexOutOfBoundsException | FormatException damaged) {
            isDamaged = true;
        }
    }

    /** Takes no bytes for a file without a profile. */
    public static Artwork of(Artwork artwork, byte[] icc) {
        return icc.length == 0 ? artwork : new ProfiledArtwork(artwork, icc);
    }

    @Override
    public long memory() {
        return (profile.isPresent() ? 2 : 1) * original.memory();
    }

    @Override
    public Optional<ColourProfile> profile() {
        return profile;
    }

    @Override
    public Orientation orientation() {
        return original.orientation();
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
    public List<String> warnings() {
        List<String> all = new ArrayList<>(original.warnings());
        if (isDamaged) {
            all.add("its colour profile is damaged, so its colours are taken as sRGB, as a browser takes them");
        }
        return all;
    }

    @Override
    public boolean dependsOnJdk() {
        return original.dependsOnJdk()
                || profile.filter(ColourProfile::dependsOnJdk).isPresent();
    }
}
