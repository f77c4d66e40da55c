package check.atlas;

import java.io.PrintStream;

/** A drawing class that prints where each piece lands. It is in the reader's package, as the generated ones are. */
public final class PrintedSprites extends SpriteDrawer<PrintStream, int[]> {
    public PrintedSprites(SpriteAtlas atlas) {
        super(atlas, true);
    }

    @Override
    int[] upload(byte[] png, boolean premultiplied, String filter) {
        return new int[] {1, 1};
    }

    @Override
    int[] cut(int[] page, int x, int y, int width, int height) {
        return new int[] {width, height};
    }

    @Override
    void paint(PrintStream canvas, int[] size, Placing placing, Ink ink) {
        canvas.println("painted " + Math.round(placing.x) + "," + Math.round(placing.y) + " to "
                + Math.round(placing.xOf(size[0], size[1])) + "," + Math.round(placing.yOf(size[0], size[1])) + " in "
                + Integer.toHexString(ink.tint));
    }
}
