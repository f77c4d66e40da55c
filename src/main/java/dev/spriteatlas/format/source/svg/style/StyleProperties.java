package dev.spriteatlas.format.source.svg.style;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The properties that are known to be drawn rightly, with the values for which that holds. Any other is reported. */
final class StyleProperties {
    record Row(boolean inherits, String initial, Form form) {}

    private static final String BLACK = "#ff000000";
    private static final Form RULE = Form.oneOf("nonzero evenodd");

    private static final Form ORDER = Form.matching("(?!.*(\\b\\w+\\b).+\\1)(?:(?:fill|stroke|markers)\\b *){1,3}");
    private static final Form ORIGIN = Form.LENGTH.or(Form.oneOf("left center right top bottom"));

    private static final Map<String, Row> ROWS = Map.ofEntries(
            inherited("color", BLACK, Form.COLOUR),
            inherited("fill", BLACK, Form.PAINT),
            inherited("fill-opacity", "1.0", Form.FRACTION),
            inherited("fill-rule", "nonzero", RULE),
            inherited("clip-rule", "nonzero", RULE),
            inherited("stroke", "none", Form.PAINT),
            inherited("stroke-opacity", "1.0", Form.FRACTION),
            inherited("stroke-width", "1.0", Form.SIZE),
            inherited("stroke-linecap", "butt", Form.oneOf("butt round square")),
            inherited("stroke-linejoin", "miter", Form.oneOf("miter round bevel")),
            inherited("stroke-miterlimit", "4.0", Form.NUMBER.notNegative()),
            inherited("stroke-dasharray", "none", Form.oneOf("none").or(Form.listOf(Form.SIZE, 1, 1000))),
            inherited("stroke-dashoffset", "0.0", Form.PIXELS),
            inherited("paint-order", "normal", Form.oneOf("normal").or(ORDER)),
            inherited("marker-start", "none", Form.REFERENCE),
            inherited("marker-mid", "none", Form.REFERENCE),
            inherited("marker-end", "none", Form.REFERENCE),
            inherited("visibility", "visible", Form.oneOf("visible hidden collapse")),
            inherited("shape-rendering", "auto", Form.oneOf("auto geometricPrecision crispEdges optimizeSpeed")),
            inherited(
                    "image-rendering",
                    "auto",
                    Form.oneOf("auto smooth optimizeQuality optimizeSpeed pixelated crisp-edges")),
            inherited("color-interpolation", "sRGB", Form.oneOf("auto sRGB")),
            inherited("color-interpolation-filters", "linearRGB", Form.oneOf("auto sRGB linearRGB")),
            inherited("font-size", "16", Form.ANY),
            own("display", "inline", Form.oneOf("none inline block inline-block")),
            own("overflow", "hidden", Form.oneOf("hidden scroll visible auto")),
            own("opacity", "1.0", Form.FRACTION),
            own("transform", "none", Form.TRANSFORM),
            own("transform-origin", "0.0 0.0", Form.listOf(ORIGIN, 1, 2)),
            own("transform-box", "view-box", Form.oneOf("view-box")),
            own("clip-path", "none", Form.REFERENCE),
            own("mask", "none", Form.REFERENCE),
            own("mask-type", "luminance", Form.oneOf("luminance alpha")),
            own("filter", "none", Form.REFERENCE),
            own("isolation", "auto", Form.oneOf("auto isolate")),
            own("mix-blend-mode", "normal", Form.BLEND_MODE),
            own("vector-effect", "none", Form.oneOf("none non-scaling-stroke")),
            own("stop-color", BLACK, Form.COLOUR),
            own("stop-opacity", "1.0", Form.FRACTION),
            own("flood-color", BLACK, Form.COLOUR),
            own("flood-opacity", "1.0", Form.FRACTION),
            own("lighting-color", "#ffffffff", Form.COLOUR),
            own("clip", "auto", Form.oneOf("auto")),
            own("background", "none", Form.oneOf("none transparent")),
            own("background-color", "transparent", Form.oneOf("transparent")));

    /** Browsers take these from CSS only. */
    private static final Set<String> NO_ATTRIBUTES =
            Set.of("mix-blend-mode", "isolation", "transform-box", "background", "background-color");

    private static final Row OF_TEXT = new Row(true, "", Form.ANY);
    private static final Pattern TEXT_NAMES = Pattern.compile("(?:font|text|glyph|baseline|white-space)(?:-[a-z-]+)?"
            + "|(?:letter|word)-spacing|(?:dominant|alignment)-baseline|line-height|writing-mode|direction|kerning"
            + "|unicode-bidi|block-progression|inline-size|shape-(?:inside|padding|margin|subtract)");

    /** They change nothing in a still picture. */
    private static final Pattern HARMLESS = Pattern.compile("-inkscape-.*|enable-background|solid-(?:color|opacity)"
            + "|color-(?:rendering|profile)|cursor|pointer-events|(?:-\\w+-)?user-select|transition.*|vertical-align");

    private StyleProperties() {}

    static @Nullable Row row(String name) {
        Row row = ROWS.get(name);
        return row == null && isOfText(name) ? OF_TEXT : row;
    }

    static String initial(String name) {
        return ROWS.getOrDefault(name, OF_TEXT).initial();
    }

    /** Whether an attribute of this name sets the property. */
    static boolean isAttribute(String name) {
        return row(name) != null && !NO_ATTRIBUTES.contains(name);
    }

    static boolean isOfText(String name) {
        return TEXT_NAMES.matcher(name).matches();
    }

    static boolean isHarmless(String name) {
        return !ROWS.containsKey(name) && HARMLESS.matcher(name).matches();
    }

    private static Map.Entry<String, Row> inherited(String name, String initial, Form form) {
        return Map.entry(name, new Row(true, initial, form));
    }

    private static Map.Entry<String, Row> own(String name, String initial, Form form) {
        return Map.entry(name, new Row(false, initial, form));
    }
}
