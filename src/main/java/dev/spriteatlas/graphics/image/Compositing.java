package dev.spriteatlas.graphics.image;

/** Draws one image over another, in integers, so that every machine gets the same pixels. */
public final class Compositing {
    private Compositing() {}

    /** What falls outside the backdrop is clipped. The position is not negative. */
    public static void drawOver(Image backdrop, Image source, int left, int top) {
        for (int y = 0; y < Math.min(source.height(), backdrop.height() - top); y++) {
            for (int x = 0; x < Math.min(source.width(), backdrop.width() - left); x++) {
                backdrop.set(left + x, top + y, over(backdrop.get(left + x, top + y), source.get(x, y)));
            }
        }
    }

    static int over(int backdrop, int source) {
        if (Image.alpha(source) == 0) {
            return backdrop;
        }
        int sourceWeight = 255 * Image.alpha(source);
        int backdropWeight = (255 - Image.alpha(source)) * Image.alpha(backdrop);
        int weights = sourceWeight + backdropWeight;
        int result = ((weights + 127) / 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = ((source >> shift) & 0xFF) * sourceWeight + ((backdrop >> shift) & 0xFF) * backdropWeight;
            result |= ((sum + weights / 2) / weights) << shift;
        }
        return result;
    }
}
