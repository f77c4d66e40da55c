package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.FLATTEN_PATHS;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.SCALES;
import static dev.spriteatlas.options.PackOptions.STRIP_SUFFIXES;
import static dev.spriteatlas.options.PackOptions.TRIM;

import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A file that holds sprites, with the options in force for it.
 *
 * @param name its path without the extension, the stripped suffixes, its scale and {@code .9}; for a sheet, its description's
 * @param scale that of its art
 */
public record SourceFile(InputFile input, String name, Scale scale, Options options, Recipe recipe)
        implements Message.Subject {
    static SourceFile of(InputFile input, Options options) {
        SourceFile named = named(input, Names.withoutExtension(input.path()), options, Recipe.Facts.NONE);
        if (!named.name.endsWith(NinePatch.SUFFIX)) {
            return named;
        }
        // Both x@2x.9.png and x.9@2x.png are in use.
        SourceFile inner =
                named(input, Names.withoutExtension(named.name), options, new Recipe.Facts(true, Optional.empty()));
        return new SourceFile(
                input, inner.name, named.scale.isOne() ? inner.scale : named.scale, options, inner.recipe);
    }

    /**
     * An image with a description, whose path without the ending is the stem. A scale at the end of that name wins over the
     * scale that the description gives.
     */
    public static SourceFile ofSheet(InputFile image, String stem, Options options, SheetPage page, Scale described) {
        SourceFile named = named(image, stem, options, new Recipe.Facts(false, Optional.of(page)));
        if (options.get(SCALES).isEmpty() || described.isOne() || !named.scale.isOne()) {
            return named;
        }
        // So that atlas.pixi.json and atlas@2x.pixi.json are one sheet at two scales.
        String name = Names.folder(named.name) + Names.lastPart(named.name).replace(described.suffix(), "");
        return new SourceFile(image, name, described, options, named.recipe);
    }

    private static SourceFile named(InputFile input, String stem, Options options, Recipe.Facts facts) {
        Recipe recipe = new Recipe(options, facts);
        String name = withoutSuffixes(stem, options.get(STRIP_SUFFIXES));
        if (options.get(SCALES).isEmpty()) {
            return new SourceFile(input, name, Scale.ONE, options, recipe);
        }
        // A normal map may be x_n@2x or x@2x_n.
        String mapSuffix = options.get(NORMAL_MAP_SUFFIX).filter(name::endsWith).orElse("");
        Optional<Scale> scale = Scale.endingOf(name.substring(0, name.length() - mapSuffix.length()));
        if (scale.isPresent()) {
            name = withoutSuffixes(name.substring(0, name.lastIndexOf('@')), options.get(STRIP_SUFFIXES)) + mapSuffix;
        }
        return new SourceFile(input, name, scale.orElse(Scale.ONE), options, recipe);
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
        Recipe.Facts resized = new Recipe.Facts(
                isNinePatch(), recipe.facts().sheet(), Optional.of(new Resize(scale, variant)), shaping(), content());
        return new SourceFile(input, name, scale, options, new Recipe(options, resized));
    }

    /** This file's name in the atlas: {@code ui/title}, or {@code title} with {@code flattenPaths}. */
    public String nameInAtlas() {
        return nameInAtlas(name);
    }

    /** The same for another name that comes from this file, such as that of one size of a font. */
    public String nameInAtlas(String path) {
        return options.get(FLATTEN_PATHS) ? Names.lastPart(path) : path;
    }

    /** Equal for files that offer the same art at the same scale. */
    String nameAtScale() {
        return name + scale.suffix();
    }

    public Shaping shaping() {
        return recipe.facts().shaping();
    }

    public SourceFile with(Shaping shaping) {
        return as(name, options, shaping);
    }

    /** This file with its margins kept, whatever the settings say. */
    public SourceFile untrimmed() {
        return with(options.with(TRIM, "false"));
    }

    public SourceFile with(Options newOptions) {
        return as(name, newOptions, shaping());
    }

    SourceFile as(String newName, Options newOptions, Shaping shaping) {
        Recipe.Facts facts = recipe.facts();
        return new SourceFile(
                input,
                newName,
                scale,
                newOptions,
                new Recipe(
                        newOptions,
                        new Recipe.Facts(facts.framed(), facts.sheet(), facts.resize(), shaping, facts.content())));
    }

    public String shownAs() {
        return shaping().copy().isEmpty()
                ? input.shownAs()
                : input.shownAs() + " (its copy in "
                        + shaping().copy().get().origin().in(Wording.BARE) + ")";
    }

    @Override
    public Message mention() {
        return Message.of(shownAs());
    }

    /** A sprite that holds glyphs of a font, in a file that the bake has made. */
    public static SourceFile ofGlyphs(
            InputFile file, String name, Scale variant, Options options, Recipe.Content content) {
        return new SourceFile(
                file,
                name,
                variant,
                options,
                new Recipe(
                        options, new Recipe.Facts(false, Optional.empty(), Optional.empty(), Shaping.NONE, content)));
    }

    public SourceFile holding(Recipe.Content content) {
        Recipe.Facts facts = recipe.facts();
        return new SourceFile(
                input,
                name,
                scale,
                options,
                new Recipe(
                        options,
                        new Recipe.Facts(facts.framed(), facts.sheet(), facts.resize(), facts.shaping(), content)));
    }

    public Recipe.Content content() {
        return recipe.facts().content();
    }

    public boolean holdsGlyphs() {
        return content() != Recipe.Content.ART;
    }

    /** This sheet with only some of its regions. */
    SourceFile withRegions(Predicate<SheetRegion> kept) {
        SheetPage page = recipe.facts().sheet().orElseThrow();
        SheetPage part = new SheetPage(
                page.description(),
                page.size(),
                page.premultiplied(),
                page.regions().stream().filter(kept).toList(),
                page.clips());
        return new SourceFile(
                input, name, scale, options, new Recipe(options, new Recipe.Facts(false, Optional.of(part))));
    }

    public boolean isSheet() {
        return recipe.facts().sheet().isPresent();
    }

    boolean isNinePatch() {
        return recipe.facts().framed();
    }
}
