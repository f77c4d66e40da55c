package dev.spriteatlas.pack.preview;

import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.plan.FilledSlot;
import dev.spriteatlas.pack.plan.PagePlan;
import dev.spriteatlas.pack.plan.Plan;
import java.nio.file.Path;
import java.util.Map;

/**
 * What the preview needs of one variant.
 *
 * @param contents where each page file's bytes are, by its name
 * @param draft whether the files that ship will differ
 */
public record ShownVariant(Atlas atlas, Plan plan, Catalog catalog, Map<String, Path> contents, boolean draft) {
    /** The area of a page's slots with their padding, which {@link Plan#describe} calls occupied. */
    long occupiedPixels(int pageIndex) {
        PagePlan page = plan.pages().get(pageIndex);
        long area = 0;
        for (FilledSlot slot : page.slots()) {
            Box box = slot.box();
            // Without edge padding, a slot reaches past the page.
            int width = Math.min(page.width(), box.x() + box.width()) - Math.max(0, box.x());
            int height = Math.min(page.height(), box.y() + box.height()) - Math.max(0, box.y());
            area += (long) width * height;
        }
        return area;
    }
}
