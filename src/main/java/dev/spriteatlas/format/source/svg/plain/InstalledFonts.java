package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses text whose font this machine lacks, since Java2D would draw it in another one. */
final class InstalledFonts {
    /** These name no font of their own. The last three are fontconfig's, and Inkscape writes them. */
    private static final Set<String> GENERIC = Set.of(
            "",
            "inherit",
            "serif",
            "sans-serif",
            "monospace",
            "cursive",
            "fantasy",
            "system-ui",
            "sans",
            "sans serif",
            "mono");

    private InstalledFonts() {}

    /** Takes the properties of a piece of text. Any one of the fonts that it names will do. */
    static void check(Map<String, String> properties, int line) throws FormatException {
        // In the shorthand, the families follow the size.
        String families = properties.getOrDefault(
                "font-family",
                properties.getOrDefault("font", "").replaceFirst("^.*?\\d[a-z%]+(\\s*/\\s*\\S+)?\\s+|^.*", ""));
        List<String> named = Stream.of(families.split(",", -1))
                .map(family -> family.replaceAll("['\"]", "").strip())
                .filter(family -> !GENERIC.contains(family.toLowerCase(Locale.ROOT)))
                .toList();
        if (!named.isEmpty()
                && Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT))
                        .noneMatch(installed -> named.stream().anyMatch(installed::equalsIgnoreCase))) {
            throw FormatException.atLine(
                    line,
                    "its text needs the font " + String.join(" or ", named)
                            + ", which this machine lacks; convert the text to paths");
        }
    }
}
