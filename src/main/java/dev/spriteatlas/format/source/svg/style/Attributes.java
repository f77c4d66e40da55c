package dev.spriteatlas.format.source.svg.style;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The elements and attributes that are known to be drawn rightly, with the values for which that holds. */
public final class Attributes {
    private static final Form PAIR = Form.listOf(Form.NUMBER.notNegative(), 1, 2);
    private static final Form AUTO_SIZE = Form.SIZE.or(Form.oneOf("auto"));
    private static final Form VIEW_BOX = (value, fontSize) -> {
        String box = Form.listOf(Form.NUMBER, 4, 4).read(value, fontSize);
        return box != null && Lengths.numbers(box)[2] > 0 && Lengths.numbers(box)[3] > 0 ? box : null;
    };

    /** By the attribute's name, or by {@code element.name} where one element differs. */
    private static final Map<String, Form> FORMS = forms(
            Map.entry("x y x1 y1 x2 y2 cx cy fx fy", Form.LENGTH),
            Map.entry("refX refY", Form.PIXELS),
            Map.entry("r fr", Form.SIZE),
            Map.entry("markerWidth markerHeight", Form.PIXELS.notNegative()),
            Map.entry("width height rx ry", AUTO_SIZE),
            Map.entry("dx dy k1 k2 k3 k4 slope intercept amplitude exponent offset", Form.NUMBER),
            Map.entry("stop.offset", Form.matching(Lengths.NUMBER + "%?")),
            Map.entry("values tableValues", Form.NUMBERS),
            Map.entry("stdDeviation radius", PAIR),
            Map.entry("viewBox", VIEW_BOX),
            Map.entry(
                    "preserveAspectRatio",
                    Form.matching("(?:none|x(?:Min|Mid|Max)Y(?:Min|Mid|Max))(?: +(?:meet|slice))?")),
            Map.entry("gradientTransform patternTransform", Form.TRANSFORM),
            Map.entry("gradientUnits patternUnits patternContentUnits clipPathUnits", Form.UNITS),
            Map.entry("maskUnits maskContentUnits filterUnits primitiveUnits", Form.UNITS),
            Map.entry("spreadMethod", Form.oneOf("pad reflect repeat")),
            Map.entry("markerUnits", Form.oneOf("strokeWidth userSpaceOnUse")),
            Map.entry("orient", Form.oneOf("auto auto-start-reverse").or(Form.matching(Lengths.NUMBER + "(?:deg)?"))),
            Map.entry("mode", Form.BLEND_MODE),
            Map.entry("operator", Form.oneOf("over in out atop xor lighter arithmetic")),
            Map.entry("feMorphology.operator", Form.oneOf("erode dilate")),
            Map.entry("edgeMode", Form.oneOf("none")),
            Map.entry("feColorMatrix.type", Form.oneOf("matrix saturate hueRotate luminanceToAlpha")),
            Map.entry("type", Form.oneOf("identity table discrete linear gamma")));

    private static final String BOX = "x y width height ";
    private static final String VIEW = "viewBox preserveAspectRatio ";
    private static final String GRADIENT = "href gradientUnits gradientTransform spreadMethod ";
    private static final String STEP = BOX + "in result ";
    private static final String FUNCTION = "type tableValues slope intercept amplitude exponent offset";

    private static final Map<String, List<String>> OF_ELEMENT = Map.ofEntries(
            row("svg", BOX + VIEW + "version baseProfile zoomAndPan contentScriptType contentStyleType"),
            row("g", ""),
            row("switch", ""),
            row("a", "href target rel"),
            row("symbol", BOX + VIEW),
            row("use", BOX + "href"),
            row("image", BOX + "href preserveAspectRatio"),
            row("path", "d"),
            row("rect", BOX + "rx ry"),
            row("circle", "cx cy r"),
            row("ellipse", "cx cy rx ry"),
            row("line", "x1 y1 x2 y2"),
            row("polyline", "points"),
            row("polygon", "points"),
            row("linearGradient", GRADIENT + "x1 y1 x2 y2"),
            row("radialGradient", GRADIENT + "cx cy r fx fy fr"),
            row("stop", "offset"),
            row("pattern", BOX + VIEW + "href patternUnits patternContentUnits patternTransform"),
            row("clipPath", "clipPathUnits"),
            row("mask", BOX + "maskUnits maskContentUnits"),
            row("marker", VIEW + "refX refY markerWidth markerHeight markerUnits orient"),
            row("filter", BOX + "filterUnits primitiveUnits filterRes"),
            row("feGaussianBlur", STEP + "stdDeviation edgeMode"),
            row("feOffset", STEP + "dx dy"),
            row("feDropShadow", STEP + "dx dy stdDeviation"),
            row("feMorphology", STEP + "operator radius"),
            row("feFlood", STEP),
            row("feColorMatrix", STEP + "type values"),
            row("feComposite", STEP + "in2 operator k1 k2 k3 k4"),
            row("feBlend", STEP + "in2 mode"),
            row("feMerge", STEP),
            row("feMergeNode", STEP),
            row("feComponentTransfer", STEP),
            row("feFuncR", FUNCTION),
            row("feFuncG", FUNCTION),
            row("feFuncB", FUNCTION),
            row("feFuncA", FUNCTION));

    /** Names, labels, handlers and conditions, which are either harmless or are read elsewhere. */
    private static final Pattern ON_ANY_ELEMENT = Pattern.compile(
            "id|class|style|name|title|lang|role|tabindex|focusable"
                    + "|(?:data-|aria-|xml:|on).*|required(?:Features|Extensions)|systemLanguage|externalResourcesRequired");

    /** Inkscape leaves these on groups and paths, where they have no meaning. */
    private static final List<String> LEFT_BY_EDITORS = List.of("x", "y", "width", "height", "href");

    private Attributes() {}

    /** The attributes that are no properties, in plain spelling. Those not on the list are reported and left out. */
    public static Map<String, String> of(Element element, Style style, Doubts doubts) {
        List<String> known = OF_ELEMENT.getOrDefault(element.name(), List.of());
        Map<String, String> plain = new LinkedHashMap<>();
        element.attributes().forEach((name, value) -> {
            if (!known.contains(name)) {
                if (!isIgnored(name, element)) {
                    doubts.addValue(element, name, value);
                }
            } else if (name.equals("d") || name.equals("points")) {
                plain.put(name, outline(element, name, doubts));
            } else if (!value.isEmpty()) {
                Form form = FORMS.getOrDefault(element.name() + "." + name, FORMS.getOrDefault(name, Form.ANY));
                String spelling = form.read(value, style.number("font-size"));
                if (spelling == null) {
                    doubts.addValue(element, name, value);
                } else if (!spelling.equals("auto") || name.equals("orient")) {
                    plain.put(name, spelling);
                }
            }
        });
        return plain;
    }

    private static boolean isIgnored(String name, Element element) {
        return ((element.is("g") || element.is("path")) && LEFT_BY_EDITORS.contains(name))
                || StyleProperties.isAttribute(name)
                || StyleProperties.isHarmless(name)
                || ON_ANY_ELEMENT.matcher(name).matches()
                || (name.equals("marker") && element.attribute(name).equals("none"));
    }

    private static String outline(Element element, String name, Doubts doubts) {
        String value = element.attribute(name);
        PathData data = new PathData(name.equals("points") && !value.isEmpty() ? "M" + value : value);
        if (data.isFlawed()) {
            doubts.addValue(element, name, value);
        }
        return name.equals("points") ? data.spelling().replaceAll("[ML]", "").strip() : data.spelling();
    }

    private static Map.Entry<String, List<String>> row(String element, String attributes) {
        return Map.entry(element, List.of(attributes.split(" ")));
    }

    @SafeVarargs
    private static Map<String, Form> forms(Map.Entry<String, Form>... rows) {
        Map<String, Form> forms = new HashMap<>();
        for (Map.Entry<String, Form> row : rows) {
            List.of(row.getKey().split(" ")).forEach(name -> forms.put(name, row.getValue()));
        }
        return Map.copyOf(forms);
    }
}
