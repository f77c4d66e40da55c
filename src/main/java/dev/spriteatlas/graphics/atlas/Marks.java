package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an artist marked on a sprite, in untrimmed pixels. */
public record Marks(
        @Nullable Pivot pivot,
        @Nullable Borders split,
        @Nullable Borders pad,
        List<Slice> slices,
        List<UserData> userData) {
    public static final Marks NONE = new Marks(null, null, null, List.of(), List.of());

    public static Marks of(@Nullable Pivot pivot, @Nullable Borders split, @Nullable Borders pad) {
        return new Marks(pivot, split, pad, List.of(), List.of());
    }

    /** With the pivot of the only slice that has one, and the split of a nine-slice that covers the whole sprite. */
    public static Marks ofSlices(List<Slice> unsorted, int width, int height) {
        List<Slice> slices = new ArrayList<>(unsorted);
        slices.sort(Comparator.comparing(Slice::name, Names.ORDER));
        List<Pivot> pivots = new ArrayList<>();
        Borders split = null;
        for (Slice slice : slices) {
            if (slice.pivot() != null) {
                pivots.add(slice.pivot().plus(slice.bounds().x(), slice.bounds().y()));
            }
            if (split == null && slice.bounds().isWhole(width, height)) {
                split = slice.split();
            }
        }
        return new Marks(pivots.size() == 1 ? pivots.get(0) : null, split, null, slices, List.of());
    }

    public boolean isEmpty() {
        return pivot == null && split == null && pad == null && slices.isEmpty() && userData.isEmpty();
    }

    public Marks withPivot(Pivot newPivot) {
        return new Marks(newPivot, split, pad, slices, userData);
    }

    public Marks withUserData(List<UserData> texts) {
        return new Marks(pivot, split, pad, slices, texts);
    }
}
