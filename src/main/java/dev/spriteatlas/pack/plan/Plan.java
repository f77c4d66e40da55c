package dev.spriteatlas.pack.plan;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Where everything goes. Sprites and animations are sorted by name. A plan with problems has no pages.
 *
 * @param freshArea the pixels that the pages would have without {@code keepLayout}
 */
public record Plan(
        List<PagePlan> pages,
        List<Sprite> sprites,
        List<Animation> animations,
        List<SourceData.Named> data,
        long freshArea,
        Findings findings) {
    /** As in "4 sprites, 1 page (64x64), 31.4% occupied". */
    public String describe() {
        if (pages.isEmpty()) {
            return "no sprites, so no atlas";
        }
        long pageArea = 0;
        long slotArea = 0;
        Map<String, Integer> sizes = new LinkedHashMap<>();
        for (PagePlan page : pages) {
            String size = Words.size(page.width(), page.height());
            sizes.put(size, sizes.getOrDefault(size, 0) + 1);
            pageArea += (long) page.width() * page.height();
            for (FilledSlot slot : page.slots()) {
                Box box = slot.box();
                // Without edge padding, a slot reaches past the page.
                slotArea += (long) (Math.min(page.width(), box.x() + box.width()) - Math.max(0, box.x()))
                        * (Math.min(page.height(), box.y() + box.height()) - Math.max(0, box.y()));
            }
        }
        StringJoiner shown = new StringJoiner(", ", " (", "), ");
        for (Map.Entry<String, Integer> size : sizes.entrySet()) {
            shown.add(size.getValue() == 1 ? size.getKey() : size.getValue() + " of " + size.getKey());
        }
        long permille = 1000 * slotArea / pageArea;
        return Words.count(sprites.size(), "sprite") + ", " + Words.count(pages.size(), "page") + shown + permille / 10
                + "." + permille % 10 + "% occupied";
    }
}
