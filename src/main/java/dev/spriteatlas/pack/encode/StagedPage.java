package dev.spriteatlas.pack.encode;

import dev.spriteatlas.store.publish.StagedFile;
import java.util.List;

/** A page file that a codec has written, with the bands that a later build can copy out of it. */
record StagedPage(StagedFile file, List<EncodedFile.StoredBand> bands) {}
