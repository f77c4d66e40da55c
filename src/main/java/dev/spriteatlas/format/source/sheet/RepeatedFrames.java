package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Our own libGDX export lists each animation's frames a second time, with an index and a duration. Read back, those are
 * the animations, and no more sprites.
 */
final class RepeatedFrames {
    private final Map<String, List<String>> namesByPlace = new HashMap<>();
    private final Map<String, SortedMap<Integer, Clip.Frame>> animations = new LinkedHashMap<>();

    void remember(SheetRegion region, int page) {
        namesByPlace
                .computeIfAbsent(place(region, page), unused -> new ArrayList<>())
                .add(region.name());
    }

    private static String place(SheetRegion region, int page) {
        Shape shape = region.shape();
        return page + "/" + region.x() + "," + region.y() + "/" + shape.margins() + "/"
                + Words.size(shape.fullWidth(), shape.fullHeight()) + "/"
                + shape.marks().pivot();
    }

    /** Returns false if no earlier region lies where this one does. */
    boolean add(String animation, int index, int millis, SheetRegion region, int page) {
        List<String> alike = namesByPlace.get(place(region, page));
        if (alike == null || millis < 1) {
            return false;
        }
        // Merged sprites share their place. They look the same, but the one with the frame's own name is meant.
        String sprite = alike.contains(region.name()) ? region.name() : alike.get(0);
        animations
                .computeIfAbsent(animation, unused -> new TreeMap<>())
                .put(index, new Clip.Frame(new LocalName(sprite, ""), millis));
        return true;
    }

    List<Clip> clips() {
        List<Clip> clips = new ArrayList<>();
        animations.forEach((name, frames) -> clips.add(Clip.of(new LocalName(name, ""), List.copyOf(frames.values()))));
        return clips;
    }
}
