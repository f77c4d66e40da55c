package dev.spriteatlas.pack.fonts;

import static dev.spriteatlas.options.PackOptions.CHARACTERS;
import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static dev.spriteatlas.options.PackOptions.GLYPHS;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.layout.PageRules;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PageSizes;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.scan.FontSource;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One font of one variant that a bake needs, and the file to make it from. */
record FontOrder(String name, FontSource source, FontRecipe recipe) {
    /** A font's sprite is an image like any other, whose area has a limit. */
    private static final int LARGEST_SIDE = 8192;

    /** By the file that they are made from, since a file is opened once for all its sizes and variants. */
    static Map<FontSource, List<FontOrder>> of(List<FontSource> fonts, Options options, Set<Integer> translated) {
        Map<FontSource, List<FontOrder>> orders = new LinkedHashMap<>();
        for (FontSource font : fonts) {
            List<FontOrder> own = new ArrayList<>();
            for (Scale variant : PackOptions.variants(options)) {
                for (int size : font.hasOutlines()
                        ? font.file().options().get(FONT_SIZES)
                        : isBestFor(variant, font, fonts) ? List.of(0) : List.<Integer>of()) {
                    own.add(new FontOrder(
                            font.file().name() + (size == 0 ? "" : "-" + size),
                            font,
                            recipe(font, size, variant, translated)));
                }
            }
            orders.put(font, own);
        }
        return orders;
    }

    /** As for sprites, a variant takes the smallest source at or above its scale, and otherwise the largest. */
    private static boolean isBestFor(Scale variant, FontSource font, List<FontSource> fonts) {
        NavigableSet<Scale> scales = fonts.stream()
                .filter(other -> !other.hasOutlines()
                        && other.file().name().equals(font.file().name()))
                .map(other -> other.file().scale())
                .collect(Collectors.toCollection(TreeSet::new));
        return requireNonNullElse(scales.ceiling(variant), scales.last())
                .equals(font.file().scale());
    }

    private static FontRecipe recipe(FontSource font, int size, Scale variant, Set<Integer> translated) {
        Options options = font.file().options();
        Set<Integer> required = new TreeSet<>(font.hasOutlines() ? translated : Set.of());
        required.addAll(options.get(CHARACTERS).codePoints());
        if (!font.hasOutlines() && font.description().isEmpty()) {
            required.addAll(options.get(GLYPHS).codePoints());
        }
        Set<Integer> characters = new TreeSet<>(required);
        if (font.hasOutlines() && options.settingsOf(CHARACTERS).isEmpty()) {
            characters.addAll(Characters.usual());
        }
        PageRules rules = PageSizes.rules(options);
        int margin = 2 * options.get(PADDING);
        // A slot is rounded up to whole blocks.
        int spare = margin + (rules.block() == 1 ? 0 : rules.block());
        return new FontRecipe(
                options.seenBy(Step.FONT).key(),
                FontPictures.of(font).stream()
                        .map(picture -> picture.recipe().key())
                        .toList(),
                Stream.concat(options.get(EDIT).stream(), font.copy().stream()).toList(),
                size,
                characters.stream().filter(Characters::isDrawn).toList(),
                required.stream().filter(Characters::isDrawn).toList(),
                font.file().scale(),
                variant,
                new Size(
                        Math.max(1, Math.min(LARGEST_SIDE, rules.width() - spare)),
                        Math.max(1, Math.min(LARGEST_SIDE, rules.height() - spare))),
                margin);
    }

    /** Equal only for orders that give equal fonts. */
    Digest key(String pluginVersion) throws IOException {
        Digest key =
                Digest.of(pluginVersion + recipe).with(source.file().input().digest());
        for (SourceFile picture : source.pictures()) {
            key = key.with(picture.input().digest());
        }
        return key;
    }
}
