package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.format.tiled.Element;
import java.util.ArrayList;
import java.util.List;

/** Rewrites custom properties for a loader that parses only single values. Their names are those that {@code TileMap} gives. */
final class FlatProperties {
    private FlatProperties() {}

    /** Those of an element and of all that is in it. */
    static void flatten(Element owner) {
        List<Element> flat = new ArrayList<>();
        owner.properties().forEach(property -> collect(property, property.text("name"), flat));
        // A new holder, since the old one may ask for the JSON of Tiled 1.1.
        owner.children().removeIf(child -> child.name().equals("properties"));
        owner.children().forEach(FlatProperties::flatten);
        owner.setProperties(flat);
    }

    private static void collect(Element property, String name, List<Element> flat) {
        if (!property.propertyType().matches("class|list")) {
            flat.add(parsable(property.copyAs("property").set("name", name)));
        }
        property.properties().forEach(member -> collect(member, name + "." + member.text("name"), flat));
        List<Element> items = property.children("item");
        for (int i = 0; i < items.size(); i++) {
            collect(items.get(i), name + "." + i, flat);
        }
    }

    private static Element parsable(Element property) {
        return switch (property.propertyType()) {
            case "int", "float", "object" -> property.has("value") ? property : property.set("value", 0);
            case "color" -> property.has("value") ? property : property.set("value", "#00000000");
            case "bool" -> property.set("value", property.text("value").matches("true|1"));
            case "file" -> property;
            default -> property.set("type", "");
        };
    }
}
