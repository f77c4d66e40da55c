package dev.spriteatlas.format.source.icc;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.ReworkedArtwork;
import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Artwork whose file embeds a colour profile. Its pixels are still the stored numbers, which colour keys and edits match. */
public final class ProfiledArtwork extends ReworkedArtwork {
    /** Profiles of printers are the largest, with a few megabytes. */
    public static final int MOST_BYTES = 16 << 20;

    private static final int COLOUR_SPACE = 16;
    private static final int RGB = 0x52474220;

    private Optional<ColourProfile> profile = Optional.empty();

    private ProfiledArtwork(Artwork original, byte[] icc) {
        super(original);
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
            warn("its colour profile is damaged, so its colours are taken as sRGB, as a browser takes them");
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
}
