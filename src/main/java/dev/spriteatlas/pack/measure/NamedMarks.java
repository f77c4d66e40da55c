package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.MARKS;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.scan.NameLines;
import dev.spriteatlas.pack.scan.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Finds the sprites whose pivot, borders or slices a line gives, by the name of the sprite or of an animation that shows it. */
final class NamedMarks {
    private NamedMarks() {}

    /** By index, each file that has such sprites, with their lines. */
    static NavigableMap<Integer, SourceFile> of(
            List<MeasuredFile> files, Collection<Catalog> catalogs, NameLines lines) {
        Map<String, Map<Integer, List<Setting<?>>>> byFile = new HashMap<>();
        for (Catalog catalog : catalogs) {
            Map<String, List<Setting<?>>> bySprite = bySprite(catalog, lines.of(MARKS));
            for (MeasuredSprite sprite : catalog.sprites()) {
                List<Setting<?>> settings = bySprite.get(sprite.name());
                // A normal map takes its sprite's borders, so that both are scaled alike.
                for (MeasuredSprite each = sprite; settings != null && each != null; each = each.normalMap()) {
                    byFile.computeIfAbsent(key(each.source()), unused -> new HashMap<>())
                            .put(each.index(), settings);
                }
            }
        }
        NavigableMap<Integer, SourceFile> marked = new TreeMap<>();
        for (int i = 0; i < files.size(); i++) {
            SourceFile source = files.get(i).source();
            Map<Integer, List<Setting<?>>> marks = byFile.get(key(source));
            if (marks != null) {
                marked.put(i, source.with(source.shaping().withMarks(marks)));
            }
        }
        return marked;
    }

    private static String key(SourceFile source) {
        return source.input().path() + "\n" + source.name();
    }

    private static Map<String, List<Setting<?>>> bySprite(Catalog catalog, List<NameLines.Line> lines) {
        Map<String, List<Setting<?>>> bySprite = new HashMap<>();
        for (NameLines.Line line : lines) {
            Set<String> named = new HashSet<>();
            for (MeasuredSprite sprite : catalog.sprites()) {
                if (!sprite.source().holdsGlyphs() && line.names(sprite.name(), sprite.source())) {
                    named.add(sprite.name());
                }
            }
            for (Animation animation : catalog.animations()) {
                if (line.names(
                        animation.name(),
                        requireNonNull(catalog.animationSources().get(animation.name())))) {
                    animation.frames().forEach(frame -> named.add(frame.sprite()));
                }
            }
            named.forEach(name ->
                    bySprite.computeIfAbsent(name, unused -> new ArrayList<>()).add(line.setting()));
        }
        return bySprite;
    }
}
