package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** A slice over time: each key holds from its frame until the next key. */
public record SliceTrack(String name, NavigableMap<Long, Slice> keys) {
    private static final int HAS_CENTRE = 1;
    private static final int HAS_PIVOT = 2;

    static SliceTrack read(Input in) throws FormatException {
        long count = in.readDword();
        long flags = in.readDword();
        in.skip(4);
        String name = in.readString();
        NavigableMap<Long, Slice> keys = new TreeMap<>();
        for (long i = 0; i < count; i++) {
            long frame = in.readDword();
            Box bounds = readBox(in);
            Borders split = null;
            if ((flags & HAS_CENTRE) != 0) {
                Box centre = readBox(in);
                split = centre.isEmpty() ? null : Borders.around(centre, bounds.width(), bounds.height());
            }
            Pivot pivot = (flags & HAS_PIVOT) == 0 ? null : Pivot.at(in.readLong(), in.readLong());
            keys.put(frame, new Slice(name, bounds, pivot, split, ""));
        }
        return new SliceTrack(name, keys);
    }

    void setUserData(String text) {
        keys.replaceAll((frame, key) -> key.withUserData(text));
    }

    private static Box readBox(Input in) throws FormatException {
        return new Box(in.readLong(), in.readLong(), in.readLong(), in.readLong());
    }

    /** Where it first shows; empty if it never does. */
    public Optional<Box> firstBounds() {
        return keys.values().stream()
                .map(Slice::bounds)
                .filter(bounds -> !bounds.isEmpty())
                .findFirst();
    }

    /** Empty before the first key, and where a key of no size hides the slice. */
    public Optional<Slice> at(int frame) {
        return Optional.ofNullable(keys.floorEntry((long) frame))
                .map(Map.Entry::getValue)
                .filter(slice -> !slice.bounds().isEmpty());
    }
}
