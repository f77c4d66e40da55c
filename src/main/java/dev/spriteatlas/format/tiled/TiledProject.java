package dev.spriteatlas.format.tiled;

import dev.spriteatlas.options.Values;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a {@code .tiled-project} file says of classes.
 *
 * @param objectTypesFile where a project from before Tiled 1.9 keeps its classes instead; otherwise empty
 */
public record TiledProject(List<TiledProject.PropertyClass> classes, String objectTypesFile) {
    public static final String EXTENSION = "tiled-project";

    /**
     * A class, whose members are its defaults. Nothing may change them.
     *
     * @param uses what may have the class: {@code property}, {@code map}, {@code layer}, {@code object}, {@code tile} and so on
     */
    public record PropertyClass(String name, Set<String> uses, List<Element> members) {
        /** Equal for classes that give the same defaults. */
        public String fingerprint() {
            return new TreeSet<>(uses)
                    + members.stream().map(Element::fingerprint).collect(Collectors.joining());
        }
    }

    public static TiledProject read(byte[] file) throws FormatException {
        Element json = JsonReading.readAsItIs(new StringReader(Texts.decode(file)));
        List<PropertyClass> classes = new ArrayList<>();
        for (Element type : json.children("propertyTypes")) {
            if (type.text("type").equals("class")) {
                // Before Tiled 1.9, only a property could have a class.
                Set<String> uses = type.arrays.contains("useAs")
                        ? Set.copyOf(Values.list(type.text("useAs")))
                        : Set.of("property");
                classes.add(new PropertyClass(
                        type.text("name"),
                        uses,
                        type.children("members").stream()
                                .map(member -> JsonProperties.typed("property", member))
                                .toList()));
            }
        }
        return new TiledProject(classes, json.text("objectTypesFile"));
    }
}
