package dev.spriteatlas.pack.scan;

import dev.spriteatlas.format.source.font.BmFont;
import dev.spriteatlas.options.EditStep;
import java.util.List;
import java.util.Optional;

/**
 * A file that gives a font: a TTF or OTF, a BMFont file, or a picture with a grid of glyphs.
 *
 * @param file has the font's name, scale and options
 * @param pictures the images of a BMFont, or the picture with the grid; none for a TTF
 * @param description present for a BMFont
 * @param copy the steps of the line that makes this a copy of the font; otherwise empty
 */
public record FontSource(
        SourceFile file, List<SourceFile> pictures, Optional<BmFont> description, List<EditStep> copy) {
    public boolean hasOutlines() {
        return pictures.isEmpty();
    }
}
