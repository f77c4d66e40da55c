package dev.spriteatlas.pack.encode;

import dev.spriteatlas.store.publish.StagedFile;
import java.io.IOException;
import java.util.List;

/** A page file that a codec has written or is still writing, with the bands that a later build can copy out of it. */
record StagedPage(StagedPage.Pending file, List<EncodedFile.StoredBand> bands) {
    interface Pending {
        /** Is called only when the codec has been given every page. */
        StagedFile await() throws IOException;
    }

    StagedPage(StagedFile finished, List<EncodedFile.StoredBand> bands) {
        this(() -> finished, bands);
    }
}
