package dev.spriteatlas.format.source.svg.style;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import java.awt.Color;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The value of every property for one element, each in the one spelling that its {@link Form} gives it. */
public final class Style {
    public static final Style INITIAL = new Style(Map.of(), Map.of(), Variables.NONE);

    private final Map<String, String> inherited;
    private final Map<String, String> own;
    private final Variables variables;

    private Style(Map<String, String> inherited, Map<String, String> own, Variables variables) {
        this.inherited = inherited;
        this.own = own;
        this.variables = variables;
    }

    public String get(String property) {
        String value = own.getOrDefault(property, inherited.get(property));
        return value != null ? value : StyleProperties.initial(property);
    }

    public boolean is(String property, String value) {
        return get(property).equals(value);
    }

    public boolean isInitial(String property) {
        return is(property, StyleProperties.initial(property));
    }

    public float number(String property) {
        return Float.parseFloat(get(property));
    }

    /** A colour value, which may be {@code currentcolor}. */
    public Color colour(String value) {
        return Colours.ofSpelling(value.equals(Colours.CURRENT) ? get("color") : value);
    }

    /** The properties of fonts and text, which are passed on unchecked since all text gets a warning. */
    public Map<String, String> ofText() {
        Map<String, String> text = new TreeMap<>(inherited);
        text.keySet().removeIf(name -> !StyleProperties.isOfText(name));
        return text;
    }

    Style derive(Element element, List<Declaration> declarations, Doubts doubts) {
        Style child = new Style(new HashMap<>(inherited), new HashMap<>(), variables.with(declarations));
        Map<String, String> refused = new LinkedHashMap<>();
        // The font size comes first, since lengths in em depend on it.
        for (Declaration declaration : declarations) {
            if (declaration.name().equals("font-size")) {
                String size = child.variables.substitute(declaration.value());
                double pixels = Lengths.fontSize(size, number("font-size"));
                if (Double.isFinite(pixels)) {
                    child.inherited.put("font-size", Lengths.spelling(pixels));
                } else {
                    refused.put("font-size", size);
                }
            }
        }

        for (Declaration declaration : declarations) {
            if (declaration.isVariable() || declaration.name().equals("font-size")) {
                continue;
            }
            if (child.accept(declaration, this)) {
                refused.remove(declaration.name());
            } else if (!isWideColourWithFallback(declaration, declarations)) {
                refused.put(declaration.name(), declaration.value());
            }
        }
        if (!child.is("display", "none")) {
            refused.forEach((name, value) -> doubts.addValue(element, name, value));
        }
        return child;
    }

    /** Figma writes a colour twice: in sRGB, which is what an atlas holds, and then in a wider space. */
    private static boolean isWideColourWithFallback(Declaration wide, List<Declaration> all) {
        return wide.value().startsWith("color(")
                && all.stream()
                        .anyMatch(other -> other.name().equals(wide.name())
                                && !other.value().startsWith("color("));
    }

    private boolean accept(Declaration declaration, Style parent) {
        String name = declaration.name();
        String value = variables.substitute(declaration.value());
        if (name.equals("marker")) {
            return accept("marker-start", value, parent)
                    && accept("marker-mid", value, parent)
                    && accept("marker-end", value, parent);
        }
        return StyleProperties.isHarmless(name) || accept(name, value, parent);
    }

    private boolean accept(String name, String value, Style parent) {
        StyleProperties.Row row = StyleProperties.row(name);
        if (row == null) {
            return false;
        }
        String spelling = switch (value.toLowerCase(Locale.ROOT)) {
            case "inherit" -> parent.get(name);
            case "initial" -> row.initial();
            case "unset", "" -> row.inherits() ? parent.get(name) : row.initial();
            case Colours.CURRENT -> name.equals("color") ? parent.get(name) : read(row, value);
            default -> read(row, value);
        };
        if (spelling != null) {
            (row.inherits() ? inherited : own).put(name, spelling);
        }
        return spelling != null;
    }

    private @Nullable String read(StyleProperties.Row row, String value) {
        return row.form().read(value, number("font-size"));
    }
}
