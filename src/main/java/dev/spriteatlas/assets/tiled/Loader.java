package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.format.tiled.Layout;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.names.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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
        Set<String> named = new HashSet<>();
        options.get(AssetOptions.FORMATS).forEach(format -> named.add(format.toLowerCase(Locale.ROOT)));
        options.get(AssetOptions.RUNTIME_ADAPTERS)
                .forEach(adapter -> named.add(Names.of(adapter).replace("-atlas", "")));
        List<Loader> loaders = Stream.of(LIBGDX, PHASER, FXGL)
                .filter(loader -> named.contains(Names.of(loader)))
                .toList();
        return loaders.isEmpty() ? List.of(UNKNOWN) : loaders;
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
