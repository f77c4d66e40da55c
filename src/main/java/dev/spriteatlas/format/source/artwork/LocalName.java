package dev.spriteatlas.format.source.artwork;

import org.jspecify.annotations.Nullable;

/**
 * The name of a sprite or animation within its file. It holds when the file is renamed or moved.
 *
 * @param part the slice, layer or region that it is of; null for the whole file
 * @param suffix what follows the name of the file or part, such as {@code _2} or {@code /walk}
 */
public record LocalName(@Nullable String part, String suffix) {
    public static final LocalName WHOLE_FILE = new LocalName(null, "");

    public LocalName plus(String more) {
        return new LocalName(part, suffix.concat(more));
    }

    /** One of several frames has its number; an only frame keeps the name. */
    public LocalName frame(int number, int frames) {
        return frames == 1 ? this : plus("_" + number);
    }

    public boolean isWholeFile() {
        return part == null && suffix.isEmpty();
    }
}
