package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a description says of one of its images.
 *
 * @param description its file, as messages name it
 * @param size of the image when it was described; 0x0 if that is not written
 * @param clips the animations of the whole sheet on its first page, and none on the others
 */
public record SheetPage(
        String description, Size size, boolean premultiplied, List<SheetRegion> regions, List<Clip> clips) {
    public static final ProblemKind BAD_DESCRIPTION = ProblemKind.of(
            "problem in a sheet's description",
            "problems in sheets' descriptions",
            "Mend or export each again, or leave the description out with ",
            PackOptions.EXCLUDES,
            " to pack its image whole.");

    public SheetPage withRegions(Predicate<String> kept) {
        return new SheetPage(
                description,
                size,
                premultiplied,
                regions.stream().filter(region -> kept.test(region.name())).toList(),
                clips);
    }

    public Set<String> regionNames() {
        return regions.stream().map(SheetRegion::name).collect(Collectors.toSet());
    }

    long bytesOfLargestRegion() throws FormatException {
        LongSummaryStatistics areas = regions.stream()
                .mapToLong(region ->
                        (long) region.shape().fullWidth() * region.shape().fullHeight())
                .summaryStatistics();
        Limits.checkSprites(regions.size(), areas.getSum());
        return Integer.BYTES * Math.max(0, areas.getMax());
    }

    /** Adds each region, as it was before trimming and rotation. */
    void cut(Image image, Cuts cuts) throws FormatException {
        Size actual = new Size(image.width(), image.height());
        List<String> outside = new ArrayList<>();
        Map<LocalName, String> frameNumbers = new HashMap<>();
        for (Clip clip : clips) {
            for (int i = 0; clip.name().isWholeFile() && i < clip.frames().size(); i++) {
                frameNumbers.putIfAbsent(clip.frames().get(i).sprite(), String.valueOf(i));
            }
        }
        for (SheetRegion region : regions) {
            Box box = region.onSheet();
            if (!box.isEmpty() && !box.liesWithin(image.width(), image.height())) {
                outside.add(description + ":" + region.line() + " \"" + region.name() + "\" ("
                        + Words.size(box.width(), box.height()) + " at " + box.x() + "," + box.y() + ")");
            }
            Origin.Cut cut = new Origin.Cut(
                    box, Origin.Kind.DESCRIBED, frameNumbers.getOrDefault(region.localName(), region.name()));
            cuts.parts.add(new Cuts.Part(
                    0,
                    box,
                    sheet -> DecodedSprite.cut(
                            region.localName(),
                            region.cutFrom(sheet.image(), premultiplied),
                            region.shape().marks(),
                            0,
                            cut)));
        }
        cuts.clips.addAll(clips);
        if (!outside.isEmpty()) {
            throw new FormatException("it is " + actual + ", and has " + Words.count(outside.size(), "region")
                            + " outside it: " + Words.some(outside))
                    .blaming(BAD_DESCRIPTION);
        }
        if (size.width() > 0 && !size.equals(actual)) {
            cuts.warnings.add("it is " + actual + ", but " + description + " describes an image of " + size
                    + ", so its regions may be the wrong pixels");
        }
        if (premultiplied) {
            cuts.warnings.add("it is premultiplied, so the colours of its translucent pixels come back only nearly");
        }
    }
}
