package dev.spriteatlas.testing;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** An opaque picture on which to draw sprites as a pose should, pixel by pixel and with no code of the reader. */
public final class PosedScene {
    /** In pixels of a sprite. A screen pixel whose middle is nearer than this to an edge between them may show either side. */
    private static final double DOUBT = 0.06;

    private final Image picture;
    private final BitSet doubtful = new BitSet();

    public record Colours(int tint, int flash, double amount, double alpha) {
        public static final Colours PLAIN = new Colours(0xFFFFFF, 0, 0, 1);
    }

    public PosedScene(int side, int background) {
        picture = Art.solid(side, side, background);
    }

    /** Puts a point of the sprite at a point of the picture. The angle is clockwise. */
    public void draw(
            Image sprite, Point2D from, Point2D to, double degrees, double scaleX, double scaleY, Colours colours) {
        AffineTransform back = AffineTransform.getTranslateInstance(from.getX(), from.getY());
        back.scale(1 / scaleX, 1 / scaleY);
        back.rotate(Math.toRadians(-degrees));
        back.translate(-to.getX(), -to.getY());
        for (int i = 0; i < picture.pixels().length; i++) {
            Point2D at = back.transform(new Point2D.Double(i % picture.width() + 0.5, i / picture.width() + 0.5), null);
            if (at.getX() > -1 && at.getY() > -1 && at.getX() < sprite.width() + 1 && at.getY() < sprite.height() + 1) {
                if (Math.min(Math.abs(at.getX() - Math.rint(at.getX())), Math.abs(at.getY() - Math.rint(at.getY())))
                        < DOUBT) {
                    doubtful.set(i);
                }
                if (new Box((int) Math.floor(at.getX()), (int) Math.floor(at.getY()), 1, 1)
                        .liesWithin(sprite.width(), sprite.height())) {
                    picture.pixels()[i] =
                            blend(sprite.get((int) at.getX(), (int) at.getY()), picture.pixels()[i], colours);
                }
            }
        }
    }

    private static int blend(int pixel, int under, Colours colours) {
        double cover = Image.alpha(pixel) / 255.0 * colours.alpha();
        int result = Image.OPAQUE;
        for (int channel = 0; channel < 3; channel++) {
            double tinted = (pixel >> 8 * channel & 255) * (colours.tint() >> 16 - 8 * channel & 255) / 255.0;
            double flashed = tinted + colours.amount() * ((colours.flash() >> 16 - 8 * channel & 255) - tinted);
            result |= (int) Math.round(cover * flashed + (1 - cover) * (under >> 8 * channel & 255)) << 8 * channel;
        }
        return result;
    }

    /** The places of the pixels that differ by more than rounding, as "x,y". */
    public List<String> differencesFrom(Image drawn) {
        return IntStream.range(0, picture.pixels().length)
                .filter(i -> !doubtful.get(i)
                        && IntStream.range(0, 3)
                                .anyMatch(channel -> Math.abs((drawn.pixels()[i] >> 8 * channel & 255)
                                                - (picture.pixels()[i] >> 8 * channel & 255))
                                        > 3))
                .mapToObj(i -> i % picture.width() + "," + i / picture.width())
                .toList();
    }
}
