package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.ALGORITHM;
import static dev.spriteatlas.options.PackOptions.COMPRESSION;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;

import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.layout.Algorithm;
import dev.spriteatlas.options.Compression;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PageFormat;
import java.util.List;
import java.util.Optional;

/**
 * Chooses how many rows of a PNG page are compressed as one block. A patch holds every block that a changed sprite reaches, so
 * small blocks make small patches. Each block also costs time and a header, so the quick {@code shelf} keeps one block a band.
 */
final class BlockRows {
    /** Eight rows of a page 2048 wide. With half as many, the headers add 1% to a page. */
    private static final int PIXELS_IN_A_BLOCK = 1 << 14;

    private final Options options;
    private final List<Page> oldPages;

    BlockRows(Options options, Optional<OldLayout> old) {
        this.options = options;
        this.oldPages = old.isPresent() ? old.get().manifest().pages() : List.of();
    }

    int ofPage(int index, int width) {
        if (options.get(PAGE_FORMAT) != PageFormat.PNG || options.get(COMPRESSION) != Compression.FAST) {
            return Page.BAND_ROWS;
        }
        if (index < oldPages.size()) {
            // Other blocks would change every byte of a page that players already have.
            return oldPages.get(index).blockRows();
        }
        return options.get(ALGORITHM) == Algorithm.TIGHT
                ? Math.min(Page.BAND_ROWS, Math.max(1, PIXELS_IN_A_BLOCK / width))
                : Page.BAND_ROWS;
    }
}
