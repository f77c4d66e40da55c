package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The parts into which a grid, a description or {@code region.} lines cut a file, and the animations of those parts. */
final class Cuts {
    final List<Part> parts = new ArrayList<>(0);
    final List<Clip> clips = new ArrayList<>(0);
    final List<SourceData.Named> data = new ArrayList<>(0);
    final Set<String> warnings = new LinkedHashSet<>();

    /** A rectangle in one of the file's frames, and how to make a sprite of it. */
    record Part(int frame, Box box, Cutter cutter) {}

    interface Cutter {
        DecodedSprite cutFrom(DecodedSprite picture) throws FormatException;
    }
}
