package dev.spriteatlas.pack.preview;

import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.pack.scan.SourceFile;

/** Relates a file's pixels to those that the lines of {@code atlas.properties} count. */
final class LinePixels {
    private LinePixels() {}

    /** The file's pixels to one of a line: 2 for {@code x@2x.png} beside {@code x.png}. */
    static double unitOf(SourceFile source) {
        return ratio(source.shaping().unit());
    }

    private static double ratio(Resize resize) {
        return resize.to().toDecimal().doubleValue() / resize.from().toDecimal().doubleValue();
    }
}
