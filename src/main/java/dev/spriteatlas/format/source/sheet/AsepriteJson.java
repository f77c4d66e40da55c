package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.artwork.UniqueNames;
import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** What Aseprite adds to the JSON of a sheet: durations, tags, slices and user data. */
final class AsepriteJson {
    private AsepriteJson() {}

    static boolean isOne(List<Node> frames) {
        return !frames.isEmpty()
                && frames.stream().allMatch(frame -> frame.get("duration").isPresent());
    }

    /** The page has a region for each of the frames, in their order. */
    static Description complete(Description.Page page, List<Node> frames, Node meta, List<String> warnings)
            throws FormatException {
        List<String> names = page.regions().stream().map(SheetRegion::name).toList();
        boolean namesRepeat = Set.copyOf(names).size() < names.size();
        List<AsepriteFrames.Place> places = AsepriteFrames.of(names);
        List<Node> tags = meta.get("frameTags").children;
        Map<String, Integer> tagStarts = new HashMap<>();
        for (Node tag : tags) {
            tagStarts.putIfAbsent(nameOf(tag), tag.get("from").whole());
        }

        List<SheetRegion> regions = new ArrayList<>();
        Map<String, NavigableMap<Integer, Clip.Frame>> timelines = new LinkedHashMap<>();
        Map<Integer, List<UserData>> texts = celTexts(meta);
        for (int i = 0; i < frames.size(); i++) {
            AsepriteFrames.Place place = places.get(i);
            int frame = place.number()
                    + (place.tag().isEmpty() ? 0 : tagStarts.getOrDefault(place.tag(), i - place.number()));
            SheetRegion region = page.regions().get(i);
            region = namesRepeat ? region.withName(region.name() + "_" + i) : region;
            List<Slice> slices = slicesAt(frame, meta);
            Marks marks = slices.isEmpty()
                    ? region.shape().marks()
                    : Marks.ofSlices(
                            slices, region.shape().fullWidth(), region.shape().fullHeight());
            regions.add(region.withMarks(marks.withUserData(texts.getOrDefault(frame, List.of()))));
            timelines
                    .computeIfAbsent(place.layer(), unused -> new TreeMap<>())
                    .putIfAbsent(
                            frame,
                            new Clip.Frame(
                                    region.localName(),
                                    Math.max(1, frames.get(i).get("duration").whole())));
        }
        return new Description(
                List.of(new Description.Page(page.header(), regions)), clips(timelines, tags, warnings), warnings);
    }

    /** Takes each layer's frames by their numbers. A sheet whose layers are merged has one layer, with no name. */
    private static List<Clip> clips(
            Map<String, NavigableMap<Integer, Clip.Frame>> timelines, List<Node> tags, List<String> warnings)
            throws FormatException {
        Limits.checkSprites((long) timelines.size() * tags.size(), 0);
        List<Clip> clips = new ArrayList<>();
        timelines.forEach((layer, frames) -> clips.add(Clip.of(
                layer.isEmpty() ? LocalName.WHOLE_FILE : new LocalName(layer, ""), List.copyOf(frames.values()))));
        Set<String> incomplete = new LinkedHashSet<>();
        UniqueNames names =
                new UniqueNames("tags", tags.stream().map(AsepriteJson::nameOf).toList(), warnings::add);
        for (Node tag : tags) {
            String name = names.next(nameOf(tag));
            int from = tag.get("from").whole();
            int to = tag.get("to").whole();
            if (from < 0 || from > to) {
                throw FormatException.atLine(
                        tag.line,
                        "the tag \"" + name + "\" covers frames " + from + " to " + to
                                + "; expected rising numbers from 0");
            }
            for (Map.Entry<String, NavigableMap<Integer, Clip.Frame>> layer : timelines.entrySet()) {
                List<Clip.Frame> frames = List.copyOf(
                        layer.getValue().subMap(from, true, to, true).values());
                if (frames.size() <= to - from) {
                    incomplete.add(name);
                }
                if (!frames.isEmpty()) {
                    clips.add(clip(
                            tag,
                            layer.getKey().isEmpty()
                                    ? new LocalName(name, "")
                                    : new LocalName(layer.getKey(), "/" + name),
                            frames));
                }
            }
        }
        if (!incomplete.isEmpty()) {
            warnings.add(
                    "it lacks frames of the tags " + Words.some(incomplete)
                            + ", so their animations are shorter than in Aseprite or missing; export all frames, without Ignore Empty");
        }
        return clips;
    }

    private static String nameOf(Node object) {
        return Names.normalize(object.get("name").text());
    }

    private static Clip clip(Node tag, LocalName name, List<Clip.Frame> frames) throws FormatException {
        Direction direction = switch (tag.get("direction").text()) {
            case "reverse" -> Direction.REVERSE;
            case "pingpong" -> Direction.PINGPONG;
            case "pingpong_reverse" -> Direction.PINGPONG_REVERSE;
            default -> Direction.FORWARD;
        };
        int repeat =
                tag.get("repeat").isPresent() ? Math.max(0, tag.get("repeat").whole()) : 0;
        return new Clip(name, direction, repeat, frames, tag.get("data").text());
    }

    /** Each key of a slice holds from its frame until the next key. */
    private static List<Slice> slicesAt(int frame, Node meta) throws FormatException {
        List<Slice> slices = new ArrayList<>();
        for (Node slice : meta.get("slices").children) {
            Node current = null;
            for (Node key : slice.get("keys").children) {
                current = key.get("frame").whole() <= frame ? key : current;
            }
            if (current != null && !current.get("bounds").box().isEmpty()) {
                Box bounds = current.get("bounds").box();
                Node centre = current.get("center");
                Node pivot = current.get("pivot");
                slices.add(new Slice(
                        nameOf(slice),
                        bounds,
                        pivot.isPresent()
                                ? Pivot.at(
                                        pivot.get("x").whole(), pivot.get("y").whole())
                                : null,
                        centre.isPresent() ? Borders.around(centre.box(), bounds.width(), bounds.height()) : null,
                        slice.get("data").text()));
            }
        }
        return slices;
    }

    private static Map<Integer, List<UserData>> celTexts(Node meta) throws FormatException {
        Map<Integer, List<UserData>> byFrame = new HashMap<>();
        for (Node layer : meta.get("layers").children) {
            for (Node cel : layer.get("cels").children) {
                if (!cel.get("data").text().isEmpty()) {
                    byFrame.computeIfAbsent(cel.get("frame").whole(), unused -> new ArrayList<>())
                            .add(new UserData(nameOf(layer), cel.get("data").text()));
                }
            }
        }
        return byFrame;
    }
}
