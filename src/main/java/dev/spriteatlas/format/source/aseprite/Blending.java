package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.Image;

/** Aseprite's 8-bit compositing. Every rounding here is the editor's, and changing one changes pixels. */
final class Blending {
    private Blending() {}

    /** a * b / 255, rounded. A negative a must round as this does, not as its magnitude would. */
    static int multiply(int a, int b) {
        int product = a * b + 128;
        return (product + (product >> 8)) >> 8;
    }

    static int blend(BlendMode mode, int backdrop, int source, int opacity) {
        int normal = over(backdrop, source, opacity);
        int backdropAlpha = Image.alpha(backdrop);
        if (mode == BlendMode.NORMAL || backdropAlpha == 0) {
            return normal;
        }
        int blended = over(backdrop, mode.colour(backdrop, source) | (source & Image.OPAQUE), opacity);
        int bothAlphas = multiply(backdropAlpha, multiply(Image.alpha(source), opacity));
        return mix(mix(normal, blended, backdropAlpha), blended, bothAlphas);
    }

    private static int over(int backdrop, int source, int opacity) {
        int sourceAlpha = multiply(Image.alpha(source), opacity);
        int backdropAlpha = Image.alpha(backdrop);
        if (backdropAlpha == 0 || sourceAlpha == 255) {
            return (source & ~Image.OPAQUE) | (sourceAlpha << 24);
        }
        int alpha = sourceAlpha + backdropAlpha - multiply(backdropAlpha, sourceAlpha);
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (backdrop >> shift) & 0xFF;
            result |= (from + (((source >> shift) & 0xFF) - from) * sourceAlpha / alpha) << shift;
        }
        return result;
    }

    private static int mix(int from, int to, int weight) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = (from >> shift) & 0xFF;
            mixed |= (start + multiply(((to >> shift) & 0xFF) - start, weight)) << shift;
        }
        if (Image.alpha(mixed) == 0) {
            return 0;
        }
        if (Image.alpha(from) == 0 || Image.alpha(to) == 0) {
            return ((Image.alpha(from) == 0 ? to : from) & ~Image.OPAQUE) | (mixed & Image.OPAQUE);
        }
        return mixed;
    }
}
