package dev.spriteatlas.graphics.atlas;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The texture filter that engines are told to use.
 *
 * @param min for a page that is drawn smaller than it is
 * @param mag for one that is drawn larger
 */
public record Filter(Sampling min, Sampling mag) {
    public static final Filter NEAREST = new Filter(Sampling.NEAREST, Sampling.NEAREST);
    public static final Filter LINEAR = new Filter(Sampling.LINEAR, Sampling.LINEAR);
    public static final Filter MIPMAP = new Filter(Sampling.MIPMAP_LINEAR_LINEAR, Sampling.LINEAR);

    /** The constants of libGDX's {@code TextureFilter}. */
    public enum Sampling {
        NEAREST("Nearest"),
        LINEAR("Linear"),
        MIPMAP("MipMap"),
        MIPMAP_NEAREST_NEAREST("MipMapNearestNearest"),
        MIPMAP_LINEAR_NEAREST("MipMapLinearNearest"),
        MIPMAP_NEAREST_LINEAR("MipMapNearestLinear"),
        MIPMAP_LINEAR_LINEAR("MipMapLinearLinear");

        private final String inLibGdx;

        Sampling(String inLibGdx) {
            this.inLibGdx = inLibGdx;
        }

        public String inLibGdx() {
            return inLibGdx;
        }

        private static Optional<Sampling> named(String name) {
            return Stream.of(values())
                    .filter(each -> each.inLibGdx.equalsIgnoreCase(name.strip()))
                    .findFirst();
        }
    }

    /** Reads a {@link #word} or a {@link #pair}, in any case. */
    public static Optional<Filter> parse(String text) {
        for (Filter filter : List.of(NEAREST, LINEAR, MIPMAP)) {
            if (filter.word().equalsIgnoreCase(text)) {
                return Optional.of(filter);
            }
        }
        String[] names = text.split("/", -1);
        return names.length != 2
                ? Optional.empty()
                : Sampling.named(names[0])
                        .flatMap(min -> Sampling.named(names[1]).map(mag -> new Filter(min, mag)));
    }

    public boolean hasMipmaps() {
        return min != Sampling.NEAREST && min != Sampling.LINEAR;
    }

    /** OpenGL refuses a mipmap filter for enlarging, so a libGDX texture then keeps the Nearest that it starts with. */
    public boolean enlargesSmoothly() {
        return mag == Sampling.LINEAR;
    }

    /** The nearest meaning for an engine that takes no pair. Enlarging decides, since it tells pixel art from painted art. */
    public String word() {
        if (!enlargesSmoothly()) {
            return "nearest";
        }
        return hasMipmaps() ? "mipmap" : "linear";
    }

    /** Whether its {@link #word} says all. */
    public boolean isPlain() {
        return equals(NEAREST) || equals(LINEAR) || equals(MIPMAP);
    }

    /** As in {@code MipMapNearestNearest/Nearest}. */
    public String pair() {
        return min.inLibGdx + "/" + mag.inLibGdx;
    }
}
