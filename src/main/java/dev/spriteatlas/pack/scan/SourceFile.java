package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.SCALES;
import static dev.spriteatlas.options.PackOptions.STRIP_SUFFIXES;

import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.SheetArtwork;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Optional;

/**
 * A file that holds sprites, with the options in force for it.
 *
 * @param name its path without the extension, the stripped suffixes, its scale and {@code .9}; for a sheet, its description's
 * @param scale that of its art
 */
public record SourceFile(InputFile input, String name, Scale scale, Options options) {
    static SourceFile of(InputFile input, Options options) {
        SourceFile named = named(input, input.path(), options);
        if (!named.name.endsWith(NinePatch.SUFFIX)) {
            return named;
        }
        // Both x@2x.9.png and x.9@2x.png are in use.
        SourceFile inner = named(input, named.name, options.withDerived(NinePatch.FRAMED, true, "true"));
        return new SourceFile(input, inner.name, named.scale.isOne() ? inner.scale : named.scale, inner.options);
    }

    /** One whose name and scale come from a path, which for a sheet is not its own. */
    static SourceFile named(InputFile input, String path, Options options) {
        String name = withoutSuffixes(Names.withoutExtension(path), options.get(STRIP_SUFFIXES));
        if (options.get(SCALES).isEmpty()) {
            return new SourceFile(input, name, Scale.ONE, options);
        }
        // A normal map may be x_n@2x or x@2x_n.
        String mapSuffix = options.get(NORMAL_MAP_SUFFIX).filter(name::endsWith).orElse("");
        Optional<Scale> scale = Scale.endingOf(name.substring(0, name.length() - mapSuffix.length()));
        if (scale.isPresent()) {
            name = withoutSuffixes(name.substring(0, name.lastIndexOf('@')), options.get(STRIP_SUFFIXES)) + mapSuffix;
        }
        return new SourceFile(input, name, scale.orElse(Scale.ONE), options);
    }

    /** They are cut in any case and order, as long as something is left of the file's name. */
    private static String withoutSuffixes(String name, List<String> suffixes) {
        for (String suffix : suffixes) {
            int rest = name.length() - suffix.length();
            if (Names.lastPart(name).length() > suffix.length()
                    && name.regionMatches(true, rest, suffix, 0, suffix.length())) {
                return withoutSuffixes(name.substring(0, rest), suffixes);
            }
        }
        return name;
    }

    /** This file as the source of a variant. */
    public SourceFile at(Scale variant) {
        if (variant.equals(scale)) {
            return this;
        }
        return new SourceFile(
                input,
                name,
                scale,
                options.withDerived(Resize.OPTION, Optional.of(new Resize(scale, variant)), scale + ">" + variant));
    }

    /** Equal for files that offer the same art at the same scale. */
    String nameAtScale() {
        return name + scale.suffix();
    }

    public String shownAs() {
        return input.shownAs();
    }

    public boolean isSheet() {
        return options.get(SheetArtwork.PAGE).isPresent();
    }

    boolean isNinePatch() {
        return options.get(NinePatch.FRAMED);
    }
}
