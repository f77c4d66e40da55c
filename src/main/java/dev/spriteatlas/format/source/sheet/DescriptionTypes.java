package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Optional;

/** The registry of sheet descriptions. */
public final class DescriptionTypes {
    /** Enough to reach the first region, even after a long list of animations. */
    public static final int SNIFFED_BYTES = 1 << 18;

    private static final List<DescriptionType> ALL =
            List.of(new LibGdxDescription(), new JsonDescription(), new XmlDescription());

    private DescriptionTypes() {}

    public static Optional<DescriptionType> byExtension(String path) {
        String extension = Names.extension(path);
        for (DescriptionType type : ALL) {
            if (type.extension().equals(extension)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }
}
