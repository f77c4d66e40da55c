package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.List;
import java.util.Optional;

/** The parts that {@code region.} lines cut out of a picture, or out of each of its frames. */
record RegionCuts(Options options, Shaping shaping) {
    void add(Artwork file, Cuts cuts) throws FormatException {
        List<Setting<Optional<Box>>> lines = options.settingsOf(PackOptions.REGION);
        Limits.checkSprites((long) file.spriteCount() * lines.size(), 0);
        for (int frame = 0; frame < file.spriteCount(); frame++) {
            for (Setting<Optional<Box>> line : lines) {
                cuts.parts.add(new Cuts.Part(frame, boxOf(line), picture -> cut(picture, line)));
            }
        }
        for (Clip clip : file.clips()) {
            lines.forEach(line -> cuts.clips.add(clip.renamed(whole -> nameOf(whole, line))));
        }
    }

    private Box boxOf(Setting<Optional<Box>> line) {
        return shaping.unitOf(line).convert(line.value().orElseThrow());
    }

    private static LocalName nameOf(LocalName whole, Setting<?> line) {
        return new LocalName((whole.part() == null ? "" : whole.part() + "/") + line.key(), whole.suffix());
    }

    private DecodedSprite cut(DecodedSprite picture, Setting<Optional<Box>> line) throws FormatException {
        Image image = picture.image();
        Box box = boxOf(line);
        if (!box.liesWithin(image.width(), image.height())) {
            throw FormatException.of(
                            "it is " + picture.origin().size() + ", and does not hold ",
                            Words.some(options.settingsOf(PackOptions.REGION).stream()
                                    .filter(each -> !boxOf(each).liesWithin(image.width(), image.height()))
                                    .map(each -> each.describe().in(Wording.BARE))
                                    .toList()))
                    .blaming(Setting.MISFIT);
        }
        Marks marks = picture.marks();
        // A part of a nine-patch is none.
        Marks kept = Movement.keeping(box, image)
                .apply(new Marks(marks.pivot(), null, null, marks.slices(), marks.userData()));
        return DecodedSprite.cut(
                nameOf(picture.name(), line),
                image.crop(box),
                kept,
                picture.origin().frame(),
                new Origin.Cut(box, Origin.Kind.REGION, line.key()));
    }
}
