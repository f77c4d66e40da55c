package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Optional;
import java.util.Set;

/** Truevision's TGA, as older engines and 3D tools write it. */
public final class TgaType implements SourceType {
    private static final int HEADER_BYTES = 18;

    @Override
    public String name() {
        return "TGA";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("tga");
    }

    @Override
    public Optional<AlsoRead> alsoRead() {
        return Optional.of(AlsoRead.TGA);
    }

    /** It has no signature, so its palette flag, kind and depth must all make sense. */
    @Override
    public boolean recognises(String start) {
        return start.length() >= HEADER_BYTES
                && start.charAt(1) <= 1
                && "\1\2\3\11\12\13".indexOf(start.charAt(2)) >= 0
                && "\10\17\20\30\40".indexOf(start.charAt(16)) >= 0;
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return TgaFile.open(bytes);
    }
}
