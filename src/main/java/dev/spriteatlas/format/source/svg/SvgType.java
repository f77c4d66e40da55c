package dev.spriteatlas.format.source.svg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.util.Optional;
import java.util.Set;

/** SVG, drawn at the size that it declares. */
public final class SvgType implements SourceType {
    @Override
    public String name() {
        return "SVG";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("svg");
    }

    @Override
    public Optional<AlsoRead> alsoRead() {
        return Optional.of(AlsoRead.SVG);
    }

    /** Comments can come before the root element, so any XML counts, in UTF-8 or UTF-16. */
    @Override
    public boolean recognises(String start) {
        return Texts.skim(start.getBytes(ISO_8859_1)).stripLeading().startsWith("<");
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return SvgArtwork.open(bytes, decoding.memory());
    }
}
