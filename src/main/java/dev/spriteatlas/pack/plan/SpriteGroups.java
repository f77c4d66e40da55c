package dev.spriteatlas.pack.plan;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.pack.measure.Catalog;
import dev.spriteatlas.pack.scan.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sets of sprites, by their places in the catalog, that must share a page (a union-find structure). */
final class SpriteGroups {
    private final int[] parents;

    /** Each sprite on its own. */
    SpriteGroups(int sprites) {
        parents = new int[sprites];
        for (int i = 0; i < sprites; i++) {
            parents[i] = i;
        }
    }

    /** The frames of each animation together. */
    static SpriteGroups ofAnimations(Catalog catalog) {
        Map<String, Integer> places = new HashMap<>();
        catalog.sprites().forEach(sprite -> places.put(sprite.name(), places.size()));
        SpriteGroups groups = new SpriteGroups(places.size());
        for (Animation animation : catalog.animations()) {
            int first = requireNonNull(places.get(animation.frames().get(0).sprite()));
            animation.frames().forEach(frame -> groups.join(first, requireNonNull(places.get(frame.sprite()))));
        }
        return groups;
    }

    static List<Animation> acrossPageGroups(Catalog catalog) {
        Map<String, String> pageGroups = new HashMap<>();
        catalog.sprites().forEach(sprite -> pageGroups.put(sprite.name(), SlotMaker.pageGroup(sprite)));
        return catalog.animations().stream()
                .filter(animation -> animation.frames().stream()
                                .map(frame -> pageGroups.get(frame.sprite()))
                                .distinct()
                                .count()
                        > 1)
                .toList();
    }

    /**
     * Without those animations in the given groups that nobody has named: those of numbered files, and those of all the frames
     * of a file that has named animations too.
     */
    static Catalog withoutByProducts(Catalog catalog, Set<Integer> tooLarge) {
        SpriteGroups groups = ofAnimations(catalog);
        Set<String> affected = new HashSet<>();
        for (int i = 0; i < catalog.sprites().size(); i++) {
            if (tooLarge.contains(groups.of(i))) {
                affected.add(catalog.sprites().get(i).name());
            }
        }
        Set<String> timelines = new HashSet<>();
        catalog.animationSources().forEach((name, source) -> {
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                SourceFile parent = catalog.animationSources().get(name.substring(0, slash));
                if (parent != null && parent.shownAs().equals(source.shownAs())) {
                    timelines.add(name.substring(0, slash));
                }
            }
        });
        return catalog.without(animation -> (animation.isOfNumberedFiles() || timelines.contains(animation.name()))
                && affected.contains(animation.frames().get(0).sprite()));
    }

    void join(int a, int b) {
        int rootA = of(a);
        int rootB = of(b);
        parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    }

    /** The group, which goes by its first sprite. */
    int of(int sprite) {
        int at = sprite;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
