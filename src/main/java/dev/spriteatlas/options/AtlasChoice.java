package dev.spriteatlas.options;

import java.util.List;

/** What {@code includeAtlases} says: all atlases, or those with some names. */
public record AtlasChoice(boolean all, List<String> names) {
    static AtlasChoice parse(String text) {
        boolean isFlag = text.strip().matches("(?i)true|false");
        return new AtlasChoice(isFlag && Boolean.parseBoolean(text.strip()), isFlag ? List.of() : Parsers.names(text));
    }

    public boolean includes(String name) {
        return all || names.contains(name);
    }
}
