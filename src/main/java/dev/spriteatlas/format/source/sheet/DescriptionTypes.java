package dev.spriteatlas.format.source.sheet;

import java.util.List;
import java.util.Optional;

/** The registry of sheet descriptions. */
public final class DescriptionTypes {
    public static final long MOST_BYTES = 64 << 20;

    /** Enough to reach the first region, even after a long list of animations. */
    public static final int SNIFFED_BYTES = 1 << 18;

    /** Where several files describe one image, the type that comes first here is read. */
    public static final List<DescriptionType> ALL = List.of(
            new LibGdxDescription(".atlas"),
            new JsonDescription(),
            new XmlDescription(),
            new LibGdxDescription(".atlas.txt"),
            new LibGdxDescription(".atlas.bytes"),
            new PlistDescription());

    private DescriptionTypes() {}

    public static Optional<DescriptionType> byName(String path) {
        for (DescriptionType type : ALL) {
            String ending = type.ending();
            if (path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length())) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }
}
