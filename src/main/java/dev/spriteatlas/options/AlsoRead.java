package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import java.util.EnumSet;
import java.util.Set;

/** The kinds of source that {@code alsoRead} can leave out. */
public enum AlsoRead {
    /** Every frame of an animated GIF, PNG or WebP. */
    FRAMES,
    SHEETS,
    WEBP,
    SVG,
    PSD,
    TGA,
    /** A BMFont file with its images. */
    FONTS;

    static Set<AlsoRead> parse(String text) throws FormatException {
        Set<AlsoRead> chosen = EnumSet.noneOf(AlsoRead.class);
        for (String item : Values.listOrNone(text)) {
            try {
                chosen.addAll(
                        item.equalsIgnoreCase("all")
                                ? EnumSet.allOf(AlsoRead.class)
                                : Set.of(Values.choice(AlsoRead.class, item)));
            } catch (FormatException e) {
                throw new FormatException(Message.of(e.reason(), ", all"), e);
            }
        }
        return chosen;
    }
}
