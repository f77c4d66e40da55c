package dev.spriteatlas.pack.draw;

import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.plan.FilledSlot;
import dev.spriteatlas.pack.plan.PagePlan;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.pack.read.PiecePixels;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The pages of a plan, ready to be drawn. Nothing is drawn until a codec asks for a band that it does not have. */
public final class Drawing {
    private final Plan plan;
    private final PiecePixels sprites;
    private final MemoryBudget budget;
    private final Supplier<Path> scratchFiles;

    public Drawing(Plan plan, PiecePixels sprites, MemoryBudget budget, Supplier<Path> scratchFiles) {
        this.plan = plan;
        this.sprites = sprites;
        this.budget = budget;
        this.scratchFiles = scratchFiles;
    }

    public int pageCount() {
        return plan.pages().size();
    }

    public Options optionsOf(int index) {
        return plan.pages().get(index).options();
    }

    /** What the page's own file shows. */
    public PageLayer mainLayer(int index) {
        List<FilledSlot> slots = plan.pages().get(index).slots();
        return !slots.isEmpty() && slots.get(0).sprite().piece().use() == Piece.Use.EXACT
                ? PageLayer.FIELDS
                : PageLayer.COLOUR;
    }

    /** Close each page before opening the next, since each may fill the budget. */
    public PageImage open(int index, PageLayer layer) {
        PagePlan page = plan.pages().get(index);
        Options options = page.options().seenBy(Step.DRAW);
        SlotPainter painter = new SlotPainter(
                layer, options, sprites, budget, new PixelStore(budget.forDrawing(), scratchFiles.get()));
        return new PageImage(page, layer, Band.of(page, layer, options), painter, budget);
    }
}
