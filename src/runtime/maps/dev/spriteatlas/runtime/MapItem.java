package dev.spriteatlas.runtime;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a map, a layer, an object and a tile all have: a name, a class and the custom properties that Tiled shows. The members
 * of a property of a class, and the items of a list, have names such as {@code stats.speed} and {@code loot.0}.
 */
public abstract class MapItem {
    final Map<String, String> properties = new LinkedHashMap<>();
    String type;

    private final String name;

    MapItem(String name, ManifestLine line) {
        this.name = name;
        this.type = line.freeText("class").orElse("");
    }

    /** The name in Tiled. A tile has the name of its tileset, and a map the name of its file. */
    public final String name() {
        return name;
    }

    /** What Tiled calls its class, or in older versions its type. Empty if it has none. */
    public final String type() {
        return type;
    }

    /** All properties as text, keyed by name. */
    public final Map<String, String> properties() {
        return Collections.unmodifiableMap(properties);
    }

    public final String text(String property, String absent) {
        return properties.getOrDefault(property, absent);
    }

    public final boolean flag(String property) {
        return text(property, "").equals("true");
    }

    /** Throws {@link AssetException} if the property is there and is no number. */
    public final double number(String property, double absent) {
        String value = properties.get(property);
        try {
            return value == null ? absent : Double.parseDouble(value);
        } catch (NumberFormatException e) {
            throw new AssetException(
                    "The property " + property + " of \"" + name + "\" is \"" + value + "\", and no number", e);
        }
    }

    @Override
    public final String toString() {
        return name;
    }
}
