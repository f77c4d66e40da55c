package dev.spriteatlas.format.tiled;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Gives the custom properties of Tiled's JSON the shape that they have in its XML. */
final class JsonProperties {
    private JsonProperties() {}

    /**
     * Adds them to their owner.
     *
     * @param keyed whether they are one object with a key for each, as before Tiled 1.2. Their types are then in a second object
     * @param staysKeyed whether they are to be written so again
     */
    static void add(List<Element> json, Optional<Element> types, boolean keyed, boolean staysKeyed, Element owner) {
        for (Element each : json) {
            if (keyed) {
                addMembers(each, owner.holder("properties").set(JsonShapes.KEYED, staysKeyed ? "1" : ""));
                owner.properties()
                        .forEach(property -> types.filter(all -> all.has(property.text("name")))
                                .ifPresent(all -> property.set("type", all.text(property.text("name")))));
            } else {
                owner.holder("properties").add(typed("property", each));
            }
        }
    }

    /** Takes an object with a type and a value. */
    static Element typed(String name, Element json) {
        Element property = new Element(name, json.line());
        if (name.equals("property")) {
            property.values.put("name", json.text("name"));
        }
        fill(property, json, "value");
        if (json.has("type")) {
            property.set("type", json.text("type").equals("string") ? "" : json.text("type"));
        }
        // A project spells the key with a capital.
        return property.set("propertytype", json.text("propertytype") + json.text("propertyType"));
    }

    private static void addMembers(Element json, Element properties) {
        Set<String> names = new TreeSet<>(json.values.keySet());
        names.addAll(json.arrays);
        json.children.forEach(child -> names.add(child.name()));
        for (String name : names) {
            Element member = properties.add(new Element("property", json.line()));
            member.values.put("name", name);
            fill(member, json, name);
        }
    }

    /** JSON does not name the type of a member, so it follows from the value until the member's class is known. */
    private static void fill(Element property, Element json, String key) {
        String value = json.text(key);
        if (json.arrays.contains(key)) {
            property.set("type", "list");
            json.children(key).forEach(item -> property.add(typed("item", item)));
        } else if (json.child(key).isPresent()) {
            property.set("type", "class");
            addMembers(json.child(key).get(), property.holder("properties"));
        } else {
            property.set(
                    "type",
                    !json.literals.contains(key)
                            ? ""
                            : value.matches("true|false") ? "bool" : value.matches("-?\\d{1,9}") ? "int" : "float");
            property.values.put("value", value);
        }
    }
}
