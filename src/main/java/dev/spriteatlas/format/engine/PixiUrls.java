package dev.spriteatlas.format.engine;

/** PixiJS reads meaning into URLs. */
public final class PixiUrls {
    private PixiUrls() {}

    /** A URL of the same file, in which PixiJS finds no {@code @2x}. The x is encoded, since not every server decodes %40. */
    public static String withoutResolution(String url) {
        return url.replaceAll("(@[\\d.]+)x", "$1%78");
    }
}
