package dev.spriteatlas.pack.draw;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.pack.plan.FilledSlot;
import dev.spriteatlas.pack.plan.PagePlan;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.MemoryBudget;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The pixels of one page, drawn on demand. A sprite that cannot be drawn is left blank, and named in the findings. */
public final class PageImage implements AutoCloseable {
    /** A worker's band, its filtered copy and its encoder's buffers, in bands. */
    private static final int BANDS_PER_WORKER = 8;

    private final PagePlan plan;
    private final PageLayer layer;
    private final List<Band> bands;
    private final SlotPainter painter;
    private final MemoryBudget budget;
    private final Map<String, Message> failures = new ConcurrentSkipListMap<>();
    private final AtomicInteger bandsDrawn = new AtomicInteger();

    /** Takes the result for one band after another. */
    public interface BandSink<T> {
        void accept(Band band, T result) throws IOException;
    }

    PageImage(PagePlan plan, PageLayer layer, List<Band> bands, SlotPainter painter, MemoryBudget budget) {
        this.plan = plan;
        this.layer = layer;
        this.bands = bands;
        this.painter = painter;
        this.budget = budget;
    }

    public int width() {
        return plan.width();
    }

    public int height() {
        return plan.height();
    }

    /** Whether colour is spread under the transparent pixels of any sprite. */
    public boolean isBled() {
        return plan.slots().stream().anyMatch(slot -> slot.border().bleed());
    }

    public List<Band> bands() {
        return bands;
    }

    /** Equal for pages that get the same pixels. */
    public Digest key() {
        StateOutput keys = new StateOutput();
        for (Band band : bands) {
            keys.putDigest(band.key());
        }
        return Digest.of(keys.toBytes());
    }

    /** Runs a task for each band, on as many threads as the budget allows, and hands the results on from the top. */
    public <T> void forEachBand(Workers workers, String what, Workers.Task<Band, T> task, BandSink<T> sink)
            throws IOException {
        long affordable = budget.forDrawing() / Image.bytes(width(), Band.ROWS);
        int atOnce = (int) Math.max(1, Math.min(bands.size(), affordable));
        int mostWorkers = (int) Math.max(1, Math.min(atOnce, affordable / BANDS_PER_WORKER));
        for (int first = 0; first < bands.size(); first += atOnce) {
            List<Band> batch = bands.subList(first, Math.min(bands.size(), first + atOnce));
            List<T> results = workers.map(what, batch, mostWorkers, task);
            for (int i = 0; i < batch.size(); i++) {
                sink.accept(batch.get(i), results.get(i));
            }
        }
    }

    public Image draw(Band band) throws IOException {
        return draw(band, new Image(band.width(), band.rows()));
    }

    /** Draws a band onto a transparent image of its size. */
    public Image draw(Band band, Image canvas) throws IOException {
        if (layer.background() != 0) {
            Arrays.fill(canvas.pixels(), layer.background());
        }
        List<FilledSlot> slots = new ArrayList<>(band.slots());
        // Threads on neighbouring bands share slots. From opposite ends, neither waits for the other to decode one.
        if (band.top() / Band.ROWS % 2 == 1) {
            Collections.reverse(slots);
        }
        for (FilledSlot slot : slots) {
            String file = layer.art(slot).source().shownAs();
            try {
                if (!failures.containsKey(file)) {
                    painter.paint(slot, canvas, band.top());
                }
            } catch (FormatException e) {
                failures.put(file, e.reason());
            }
        }
        bandsDrawn.incrementAndGet();
        return canvas;
    }

    /** How many tasks of so many bytes each the budget has room for; at least one. */
    public int tasksAtOnce(long bytes) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, budget.forDrawing() / bytes));
    }

    public int bandsDrawn() {
        return bandsDrawn.get();
    }

    /** Why sprites could not be drawn, by their files as messages name them. */
    public Map<String, Message> failures() {
        return Collections.unmodifiableMap(failures);
    }

    @Override
    public void close() throws IOException {
        painter.close();
    }
}
