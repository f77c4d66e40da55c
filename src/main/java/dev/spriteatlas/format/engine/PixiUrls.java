package dev.spriteatlas.format.engine;

/** PixiJS reads meaning into URLs. */
public final class PixiUrls {
    private PixiUrls() {}

    /** With a plain @2x in a page's URL, PixiJS would take a font's places for half pixels. Not every server decodes %40 to @. */
    public static String withoutResolution(String url) {
        return url.replaceAll("(@[\\d.]+)x", "$1%78");
    }
}
