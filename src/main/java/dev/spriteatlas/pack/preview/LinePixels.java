package dev.spriteatlas.pack.preview;

import dev.spriteatlas.format.source.artwork.Movement;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.source.Source;
import java.util.List;
import java.util.stream.DoubleStream;

/** Relates the pixels of a file or sprite to those that the lines of {@code atlas.properties} count. */
final class LinePixels {
    private LinePixels() {}

    /**
     * The matrix, in a canvas's order, that takes a place in the packed, untrimmed sprite to where a {@code slice} or {@code pivot} line
     * has it. Empty if nothing moves.
     */
    static List<Double> matrixOf(NamedSprite sprite) {
        double[] zero = inLines(sprite, 0, 0);
        double[] right = inLines(sprite, 1, 0);
        double[] down = inLines(sprite, 0, 1);
        // Adding zero turns -0.0 into 0.0.
        List<Double> matrix = DoubleStream.of(
                        right[0] - zero[0], right[1] - zero[1], down[0] - zero[0], down[1] - zero[1], zero[0], zero[1])
                .mapToObj(entry -> entry + 0.0)
                .toList();
        return sprite.piece().isFinished() || matrix.equals(List.of(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)) ? List.of() : matrix;
    }

    private static double[] inLines(NamedSprite sprite, double packedX, double packedY) {
        double x = packedX / ratio(sprite.source().shaping().resize());
        double y = packedY / ratio(sprite.source().shaping().resize());
        List<Movement> moves = sprite.piece().origin().moves();
        for (int i = moves.size() - 1; i >= 0; i--) {
            Movement move = moves.get(i);
            Orientation turn = move.orientation();
            double across = turn.mirroredAcross()
                    ? move.turned().width() - x - move.kept().x()
                    : x + move.kept().x();
            double down = turn.mirroredDown()
                    ? move.turned().height() - y - move.kept().y()
                    : y + move.kept().y();
            x = turn.transposed() ? down : across;
            y = turn.transposed() ? across : down;
        }
        return new double[] {x / unitOf(sprite.source()), y / unitOf(sprite.source())};
    }

    /** The file's pixels to one of a line: 2 for {@code x@2x.png} beside {@code x.png}. */
    static double unitOf(Source source) {
        return ratio(source.shaping().unit());
    }

    private static double ratio(Resize resize) {
        return resize.isNone()
                ? 1
                : resize.to().toDecimal().doubleValue()
                        / resize.from().toDecimal().doubleValue();
    }
}
