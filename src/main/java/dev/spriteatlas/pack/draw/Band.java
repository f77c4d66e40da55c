package dev.spriteatlas.pack.draw;

import static dev.spriteatlas.options.PackOptions.PADDING;

import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.plan.FilledSlot;
import dev.spriteatlas.pack.plan.PagePlan;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.util.ArrayList;
import java.util.List;

/**
 * Some rows of a page, and the slots that reach into them.
 *
 * @param key equal for bands that get the same pixels, wherever they lie
 */
public record Band(int top, int width, int rows, List<FilledSlot> slots, Digest key) {
    /** The height of every band but a page's last. It is fixed, so that bytes do not depend on the number of cores. */
    public static final int ROWS = 64;

    /** Takes the options that drawing reads. */
    static List<Band> of(PagePlan page, PageLayer layer, Options options) {
        List<List<FilledSlot>> slotsByBand = new ArrayList<>();
        for (int top = 0; top < page.height(); top += ROWS) {
            slotsByBand.add(new ArrayList<>());
        }
        int padding = options.get(PADDING);
        for (FilledSlot slot : page.slots()) {
            int inset = slot.border().isEmpty() ? padding : 0;
            int firstRow = Math.max(0, slot.box().y() + inset);
            int lastRow = Math.min(page.height(), slot.box().y() + slot.box().height() - inset) - 1;
            for (int band = firstRow / ROWS; band <= lastRow / ROWS && layer.shows(slot); band++) {
                slotsByBand.get(band).add(slot);
            }
        }
        List<Band> bands = new ArrayList<>();
        for (List<FilledSlot> slots : slotsByBand) {
            int top = bands.size() * ROWS;
            int rows = Math.min(ROWS, page.height() - top);
            StateOutput drawn =
                    new StateOutput().putDigest(options.key()).putInts(page.width(), rows, layer.background());
            for (FilledSlot slot : slots) {
                drawn.putDigest(layer.appearance(slot))
                        .putInt(slot.box().x())
                        .putInt(slot.box().y() - top);
            }
            bands.add(new Band(top, page.width(), rows, slots, Digest.of(drawn.toBytes())));
        }
        return bands;
    }
}
