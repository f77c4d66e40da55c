package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.UniqueNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes animations of an Aseprite file's timeline and tags. */
final class AsepriteTags {
    private final AsepriteFile file;
    private final Map<String, Tag> byName = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();

    AsepriteTags(AsepriteFile file) {
        this.file = file;
        UniqueNames names =
                new UniqueNames("tags", file.tags().stream().map(Tag::name).toList(), warnings::add);
        for (Tag tag :
                file.tags().stream().sorted(Comparator.comparingInt(Tag::from)).toList()) {
            byName.put(names.next(tag.name()), tag);
        }
    }

    /** The length of all tags together. */
    long frames() {
        return byName.values().stream()
                .mapToLong(tag -> tag.to() - tag.from() + 1)
                .sum();
    }

    List<String> warnings() {
        return warnings;
    }

    List<Clip> clips(LocalName part) {
        List<Clip.Frame> timeline = IntStream.range(0, file.frames())
                .mapToObj(frame -> new Clip.Frame(part.frame(frame, file.frames()), file.millis(frame)))
                .toList();
        List<Clip> clips = new ArrayList<>();
        if (timeline.size() > 1) {
            clips.add(Clip.of(part, timeline));
        }
        byName.forEach((name, tag) -> clips.add(new Clip(
                part.plus("/" + name),
                tag.direction(),
                tag.repeat(),
                timeline.subList(tag.from(), tag.to() + 1),
                tag.userData())));
        return clips;
    }
}
