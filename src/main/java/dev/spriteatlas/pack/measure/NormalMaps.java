package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets normal maps aside, and gives each to its sprite. */
final class NormalMaps {
    private static final ProblemKind UNUSABLE = ProblemKind.of(
            "normal map has no sprite of its size",
            "normal maps have no sprites of their size",
            "A normal map needs a sprite of its name without ",
            NORMAL_MAP_SUFFIX,
            ", and of its size. Rename, resize or exclude each.");

    private final Map<String, MeasuredSprite> bySprite = new LinkedHashMap<>();

    /** Null unless the name ends in the suffix. */
    static @Nullable String withoutSuffix(@Nullable String name, Options options) {
        String suffix = options.get(NORMAL_MAP_SUFFIX).orElse(null);
        boolean isMap = name != null
                && suffix != null
                && name.endsWith(suffix)
                && Names.lastPart(name).length() > suffix.length();
        return isMap
                ? requireNonNull(name)
                        .substring(0, name.length() - requireNonNull(suffix).length())
                : null;
    }

    /** The map has the name of its sprite. Returns the one that had that name before, if any. */
    @Nullable
    MeasuredSprite add(MeasuredSprite map) {
        return bySprite.putIfAbsent(map.name(), map);
    }

    void attachTo(Map<String, MeasuredSprite> sprites, Findings.Builder findings) {
        // A sprite's file may be the one that could not be read.
        boolean spritesAreComplete = !findings.hasProblems();
        Set<String> filesInUse = new HashSet<>();
        for (MeasuredSprite map : bySprite.values()) {
            MeasuredSprite sprite = sprites.get(map.name());
            if (sprite != null) {
                filesInUse.add(map.source().shownAs());
                if (size(map).equals(size(sprite))) {
                    sprites.put(sprite.name(), sprite.withNormalMap(map));
                } else {
                    findings.problem(
                            UNUSABLE,
                            map.mention(),
                            "is " + size(map) + ", and ",
                            sprite.mention(),
                            " is " + size(sprite));
                }
            } else if (spritesAreComplete
                    && (map.metrics().name().suffix().isEmpty()
                            || filesInUse.add(map.source().shownAs()))) {
                // A map's later cells need no sprites, since it is opaque where the blank cells were dropped.
                findings.problem(
                        UNUSABLE, map.mention(), "would be that of " + map.name() + ", and there is no such sprite");
            }
        }
    }

    private static String size(MeasuredSprite sprite) {
        return Words.size(
                sprite.metrics().shape().fullWidth(), sprite.metrics().shape().fullHeight());
    }
}
