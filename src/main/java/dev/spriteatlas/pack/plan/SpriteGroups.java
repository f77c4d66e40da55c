package dev.spriteatlas.pack.plan;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.pack.name.Catalog;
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
        catalog.sprites().forEach(sprite -> pageGroups.put(sprite.name(), PageGroup.nameOf(sprite)));
        return catalog.animations().stream()
                .filter(animation -> animation.frames().stream()
                                .map(frame -> pageGroups.get(frame.sprite()))
                                .distinct()
                                .count()
                        > 1)
                .toList();
    }

    /** Without those animations in the given groups that nobody has asked for. */
    static Catalog withoutByProducts(Catalog catalog, Set<Integer> tooLarge) {
        SpriteGroups groups = ofAnimations(catalog);
        Set<String> affected = new HashSet<>();
        for (int i = 0; i < catalog.sprites().size(); i++) {
            if (tooLarge.contains(groups.of(i))) {
                affected.add(catalog.sprites().get(i).name());
            }
        }
        return catalog.without(each -> each.isByProduct()
                && affected.contains(each.animation().frames().get(0).sprite()));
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
