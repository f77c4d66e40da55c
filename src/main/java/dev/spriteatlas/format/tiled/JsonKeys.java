package dev.spriteatlas.format.tiled;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How the keys of Tiled's JSON relate to the names of its XML. */
final class JsonKeys {
    /** The keys of an image are members of what has the image. */
    static final Map<String, String> OF_IMAGE =
            Map.of("source", "image", "width", "imagewidth", "height", "imageheight", "trans", "transparentcolor");

    /** By the name of an element, the key of the array that holds it. */
    static final Map<String, String> ARRAYS = Map.ofEntries(
            Map.entry("tileset", "tilesets"),
            Map.entry("layer", "layers"),
            Map.entry("objectgroup", "layers"),
            Map.entry("imagelayer", "layers"),
            Map.entry("group", "layers"),
            Map.entry("object", "objects"),
            Map.entry("tile", "tiles"),
            Map.entry("frame", "animation"),
            Map.entry("wangset", "wangsets"),
            Map.entry("wangcolor", "colors"),
            Map.entry("wangtile", "wangtiles"),
            Map.entry("terrain", "terrains"));

    /** By the name of an element, the one that gathers it in XML. JSON has only the array. */
    static final Map<String, String> HOLDERS =
            Map.of("frame", "animation", "wangset", "wangsets", "terrain", "terraintypes");

    /** Elements in XML, and flags in JSON. */
    static final List<String> BARE_SHAPES = List.of("ellipse", "capsule", "point");

    static final Set<String> FLAGS = words(
            "infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip dflip rotate preferuntransformed");

    static final Set<String> NUMBERS = words(
            "id gid firstgid x y width height rotation opacity offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy"
                    + " tilewidth tileheight imagewidth imageheight tilecount columns margin spacing nextlayerid nextobjectid compressionlevel hexsidelength"
                    + " skewx skewy probability tileid tile duration pixelsize startx starty");

    /** In XML they have commas between them. */
    static final Set<String> LISTS_OF_NUMBERS = words("wangid terrain");

    /** The types of property whose values are numbers. */
    static final Set<String> NUMERIC_TYPES = words("int float object");

    private static final String OF_LAYERS = "name= x=0 y=0 opacity=1 visible=1";

    /** By the name of an element, the values that XML may leave out, and on which readers of JSON rely. */
    static final Map<String, Map<String, String>> DEFAULTS = Map.of(
            "map", pairs("type=map orientation=orthogonal infinite=0"),
            "template", pairs("type=template"),
            "tileset", pairs("name= margin=0 spacing=0"),
            "layer", pairs("type=tilelayer " + OF_LAYERS),
            "objectgroup", pairs("type=objectgroup draworder=topdown " + OF_LAYERS),
            "imagelayer", pairs("type=imagelayer image= " + OF_LAYERS),
            "group", pairs("type=group " + OF_LAYERS),
            "object", pairs("name= type= x=0 y=0 width=0 height=0 rotation=0 visible=1"));

    private JsonKeys() {}

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    private static Map<String, String> pairs(String text) {
        Map<String, String> pairs = new TreeMap<>();
        Stream.of(text.split(" ")).map(pair -> pair.split("=", 2)).forEach(pair -> pairs.put(pair[0], pair[1]));
        return pairs;
    }
}
