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
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What Aseprite adds to the JSON of a sheet: durations, tags, slices and user data. */
final class AsepriteJson {
    private AsepriteJson() {}

    static boolean isOne(List<JsonValue> frames) {
        return !frames.isEmpty()
                && frames.stream().allMatch(frame -> frame.get("duration").isPresent());
    }

    /** The page has a region for each of the frames, in their order. */
    static Description complete(Description.Page page, List<JsonValue> frames, JsonValue meta) throws FormatException {
        List<SheetRegion> regions = new ArrayList<>();
        List<Clip.Frame> timeline = new ArrayList<>();
        Map<Integer, List<UserData>> texts = celTexts(meta);
        for (SheetRegion region : page.regions()) {
            int frame = regions.size();
            List<Slice> slices = slicesAt(frame, meta);
            Marks marks = slices.isEmpty()
                    ? region.shape().marks()
                    : Marks.ofSlices(
                            slices, region.shape().fullWidth(), region.shape().fullHeight());
            regions.add(region.withMarks(marks.withUserData(texts.getOrDefault(frame, List.of()))));
            timeline.add(new Clip.Frame(
                    region.localName(),
                    Math.max(1, frames.get(frame).get("duration").whole())));
        }
        List<Clip> clips = new ArrayList<>(List.of(Clip.of(LocalName.WHOLE_FILE, timeline)));
        List<String> warnings = new ArrayList<>();
        List<JsonValue> tags = meta.get("frameTags").children;
        UniqueNames names =
                new UniqueNames("tags", tags.stream().map(AsepriteJson::nameOf).toList(), warnings::add);
        for (JsonValue tag : tags) {
            clips.add(clip(tag, names.next(nameOf(tag)), timeline));
        }
        return new Description(
                List.of(new Description.Page(page.image(), page.line(), page.size(), page.premultiplied(), regions)),
                clips,
                warnings);
    }

    private static String nameOf(JsonValue object) {
        return Names.normalize(object.get("name").text());
    }

    private static Clip clip(JsonValue tag, String name, List<Clip.Frame> timeline) throws FormatException {
        int from = tag.get("from").whole();
        int to = tag.get("to").whole();
        if (from < 0 || from > to || to >= timeline.size()) {
            throw FormatException.atLine(
                    tag.line,
                    "the tag \"" + name + "\" covers frames " + from + " to " + to + "; expected 0 to "
                            + (timeline.size() - 1) + ", so export it with its empty frames");
        }
        Direction direction = switch (tag.get("direction").text()) {
            case "reverse" -> Direction.REVERSE;
            case "pingpong" -> Direction.PINGPONG;
            case "pingpong_reverse" -> Direction.PINGPONG_REVERSE;
            default -> Direction.FORWARD;
        };
        int repeat =
                tag.get("repeat").isPresent() ? Math.max(0, tag.get("repeat").whole()) : 0;
        return new Clip(
                new LocalName(name, ""),
                direction,
                repeat,
                timeline.subList(from, to + 1),
                tag.get("data").text());
    }

    /** Each key of a slice holds from its frame until the next key. */
    private static List<Slice> slicesAt(int frame, JsonValue meta) throws FormatException {
        List<Slice> slices = new ArrayList<>();
        for (JsonValue slice : meta.get("slices").children) {
            JsonValue current = null;
            for (JsonValue key : slice.get("keys").children) {
                current = key.get("frame").whole() <= frame ? key : current;
            }
            if (current != null && !current.get("bounds").box().isEmpty()) {
                Box bounds = current.get("bounds").box();
                JsonValue centre = current.get("center");
                JsonValue pivot = current.get("pivot");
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

    private static Map<Integer, List<UserData>> celTexts(JsonValue meta) throws FormatException {
        Map<Integer, List<UserData>> byFrame = new HashMap<>();
        for (JsonValue layer : meta.get("layers").children) {
            for (JsonValue cel : layer.get("cels").children) {
                if (!cel.get("data").text().isEmpty()) {
                    byFrame.computeIfAbsent(cel.get("frame").whole(), unused -> new ArrayList<>())
                            .add(new UserData(nameOf(layer), cel.get("data").text()));
                }
            }
        }
        return byFrame;
    }
}
