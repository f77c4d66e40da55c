package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.util.List;

/**
 * The name of a region in libGDX's {@code .atlas}, as libGDX has it.
 *
 * @param index -1 for none
 */
public record LibGdxRegion(String name, int index) {
    public static List<LibGdxRegion> allIn(byte[] atlas) throws FormatException {
        return LibGdxDescription.regionNames(Texts.decode(atlas));
    }

    /** As {@code Skin.addRegions} names it. */
    public String nameInSkins() {
        return index == -1 ? name : name + "_" + index;
    }
}
