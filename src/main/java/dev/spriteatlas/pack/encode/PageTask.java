package dev.spriteatlas.pack.encode;

import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.pack.draw.PageLayer;

/** One page to encode. */
record PageTask(PageImage page, PageLayer layer, int index, int pageCount, EarlierPages earlier, EncodingTools tools) {
    /** As in "page 2 of 5". */
    String shown() {
        return (layer != PageLayer.NORMALS ? "page " : "normal map ") + (index + 1) + " of " + pageCount;
    }
}
