package dev.spriteatlas.format.tiled;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What is to be written differently in a Tiled file. */
public final class Changes {
    /** The keys of an image in JSON, where they are members of what has the image. */
    static final Map<String, String> IMAGE_IN_JSON =
            Map.of("source", "image", "width", "imagewidth", "height", "imageheight", "trans", "transparentcolor");

    private final Map<Integer, Map<String, Object>> inXml = new HashMap<>();
    private final Map<Integer, Map<String, Object>> inJson = new HashMap<>();

    /** Takes a String or an Integer. An empty String removes the key. */
    public void set(Element element, String key, Object value) {
        inXml.computeIfAbsent(element.ordinal, unused -> new LinkedHashMap<>()).put(key, value);
        inJson.computeIfAbsent(element.ordinal, unused -> new LinkedHashMap<>())
                .put(element.name().equals("image") ? IMAGE_IN_JSON.getOrDefault(key, key) : key, value);
    }

    /** The caller may change the result. */
    Map<String, Object> at(int ordinal, boolean json) {
        return new LinkedHashMap<>((json ? inJson : inXml).getOrDefault(ordinal, Map.of()));
    }
}
