package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.List;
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
}
