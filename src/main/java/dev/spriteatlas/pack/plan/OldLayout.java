package dev.spriteatlas.pack.plan;

import dev.spriteatlas.format.manifest.ManifestLayout;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One variant's layout in an earlier release, or in the last bake.
 *
 * @param shownAs its manifest, as messages name it
 * @param isDraft whether it is only that of the last bake, kept for a running game. Nothing that becomes of it is reported
 */
public record OldLayout(String shownAs, ManifestLayout manifest, boolean isDraft) {
    /** A folder may have been renamed, so the last part of a name is enough. */
    boolean sharesANameWith(List<NamedSprite> sprites) {
        Set<String> known = new HashSet<>();
        manifest.sprites().keySet().forEach(name -> known.add(Names.lastPart(name)));
        return sprites.stream().anyMatch(sprite -> known.contains(Names.lastPart(sprite.name())));
    }

    /**
     * For each sprite that may be an old one under a new name, that old one. A manifest has no hashes of sprites, so a new sprite
     * is paired with one that is gone and had the same size and trimming: first by the last part of the name, and then in order.
     */
    Map<String, Sprite> renamed(List<NamedSprite> sprites) {
        Map<String, Sprite> gone = new LinkedHashMap<>(manifest.sprites());
        List<NamedSprite> added = new ArrayList<>();
        for (NamedSprite sprite : sprites) {
            if (gone.remove(sprite.name()) == null) {
                added.add(sprite);
            }
        }
        Map<String, Sprite> renamed = new HashMap<>();
        for (UnaryOperator<String> hint : List.<UnaryOperator<String>>of(Names::lastPart, name -> "")) {
            Map<String, Deque<Sprite>> alike = new HashMap<>();
            gone.forEach((name, old) -> alike.computeIfAbsent(
                            outline(old.shape()) + hint.apply(name), unused -> new ArrayDeque<>())
                    .add(old));
            for (NamedSprite sprite : added) {
                Deque<Sprite> candidates = alike.get(outline(sprite.piece().shape()) + hint.apply(sprite.name()));
                if (candidates != null && !candidates.isEmpty() && !renamed.containsKey(sprite.name())) {
                    Sprite old = candidates.remove();
                    gone.remove(old.name());
                    renamed.put(sprite.name(), old);
                }
            }
        }
        return renamed;
    }

    private static String outline(Shape shape) {
        return Words.size(shape.fullWidth(), shape.fullHeight()) + shape.content();
    }

    /** As in "2 sprites moved, 1 of 3 pages changed (atlas-2.png), a fresh layout would save 3.1% of the area". */
    public String describeChanges(Plan plan, List<Page> pages) {
        long moved = plan.sprites().stream().filter(this::hasMoved).count();
        List<String> changed = new ArrayList<>();
        long area = 0;
        for (int i = 0; i < pages.size(); i++) {
            Page page = pages.get(i);
            area += (long) page.width() * page.height();
            if (i >= manifest.pages().size()
                    || !page.sha256().equals(manifest.pages().get(i).sha256())) {
                changed.add(page.file());
            }
        }
        long permille = 1000 * Math.max(0, area - plan.freshArea()) / Math.max(1, area);
        return Words.count(moved, "sprite") + " moved, " + changed.size() + " of " + Words.count(pages.size(), "page")
                + " changed"
                + (changed.isEmpty() ? "" : " (" + String.join(", ", changed) + ")")
                + ", a fresh layout would save " + permille / 10 + "." + permille % 10 + "% of the area";
    }

    private boolean hasMoved(Sprite sprite) {
        Sprite old = manifest.sprites().get(sprite.name());
        return old != null
                && (old.page() != sprite.page()
                        || old.x() != sprite.x()
                        || old.y() != sprite.y()
                        || old.isRotated() != sprite.isRotated());
    }
}
