package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.markup.Element;
import java.util.Set;

/** Elements that draw nothing where they stand. */
final class Definitions {
    private static final Set<String> SILENT = Set.of(("defs title desc metadata style view symbol marker clipPath mask"
                    + " pattern filter linearGradient radialGradient meshgradient solidColor solidcolor font font-face"
                    + " color-profile cursor")
            .split(" "));

    private Definitions() {}

    static boolean isSilent(Element element) {
        return SILENT.contains(element.name());
    }
}
