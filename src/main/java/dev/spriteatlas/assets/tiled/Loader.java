package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.Layout;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What loads the maps in a game, and so decides their form. */
enum Loader {
    /** Any other: a map keeps its form. */
    UNKNOWN(false, Layout.ALL_COMPRESSIONS),
    LIBGDX(false, Set.of("", "zlib", "gzip")),
    PHASER(true, Set.of()),
    FXGL(true, Set.of());

    final boolean needsTilesetsEmbedded;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    final Set<String> compressions;

    Loader(boolean needsTilesetsEmbedded, Set<String> compressions) {
        this.needsTilesetsEmbedded = needsTilesetsEmbedded;
        this.compressions = compressions;
    }

    /** At least one. */
    static List<Loader> of(Options options) {
        List<Loader> loaders = Stream.of(LIBGDX, PHASER, FXGL)
                .filter(loader -> Implied.hasEngine(options, Names.of(loader)))
                .toList();
        return loaders.isEmpty() ? List.of(UNKNOWN) : loaders;
    }

    /** Changes a copy of a resolved map, so that this loader reads it rightly. Reports what the loader cannot express. */
    void fit(AssetWork work, Element map) throws FormatException {
        if (this == UNKNOWN) {
            return;
        }
        Fitting fitting = new Fitting(work, map, this == LIBGDX ? "libGDX" : this == PHASER ? "Phaser" : "FXGL");
        fitting.fitToAnyEngine();
        switch (this) {
            case LIBGDX -> ForLibGdx.fit(fitting);
            case PHASER -> ForPhaser.fit(fitting);
            default -> ForFxgl.fit(fitting);
        }
    }

    /** Any id may be that of an exporter, since a POM shares {@code formats}. So only a near miss that no exporter has is refused. */
    static void checkFormats(List<String> formats, Predicate<String> mayBeOfAnExporter) throws FormatException {
        List<String> known = List.of(Names.of(LIBGDX), Names.of(PHASER), Names.of(FXGL), Implied.TYPESCRIPT);
        for (String format : formats) {
            Optional<String> nearest = Likeness.nearest(format, known);
            if (nearest.isPresent() && !nearest.get().equalsIgnoreCase(format) && !mayBeOfAnExporter.test(format)) {
                throw new FormatException(
                        "has \"" + format + "\", which is no engine or exporter; the nearest name is " + nearest.get());
            }
        }
    }

    /** The name of a map once it is baked for this loader. */
    String nameOf(String map) {
        return switch (this) {
            case PHASER -> Names.extension(map).matches("json|tmj") ? map : Names.withoutExtension(map) + ".tmj";
            case FXGL -> Names.extension(map).equals("tmx") ? map : Names.withoutExtension(map) + ".tmx";
            default -> map;
        };
    }
}
