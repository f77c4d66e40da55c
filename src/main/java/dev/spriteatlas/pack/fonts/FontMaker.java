package dev.spriteatlas.pack.fonts;

import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static dev.spriteatlas.options.PackOptions.FONT_STYLE;
import static dev.spriteatlas.options.PackOptions.ROTATE;
import static dev.spriteatlas.options.PackOptions.SEQUENCE_SEPARATORS;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.source.freetype.FreeTypeJob;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.measure.SourceReader;
import dev.spriteatlas.pack.scan.FontSource;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.ScratchFolder;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Makes the fonts that are not in the cache. From here on, their sprites are PNG files like any other. */
public final class FontMaker {
    private static final ProblemKind BAD_FONT = ProblemKind.of(
            "font cannot be made", "fonts cannot be made", "Mend each, or leave it out with ", EXCLUDES, ".");

    private final AtlasFiles files;
    private final Host host;
    private final FontPictures pictures;
    private final FontCache cache;
    private final long memory;
    private final Findings.Builder findings = new Findings.Builder();
    private final List<SourceFile> sprites = new ArrayList<>();
    private final Map<Scale, List<SourceData.Named>> metrics = new HashMap<>();

    public FontMaker(AtlasFiles files, Host host, SourceReader reader) {
        this.files = files;
        this.host = host;
        this.pictures = new FontPictures(reader);
        this.cache = new FontCache(files.stateDirectory().resolve("fonts"));
        // The glyphs, an edited copy of them, and their sprites.
        this.memory = new MemoryBudget(host.heap()).forOneFile() / 3;
    }

    /** With {@code force}, nothing is taken from the cache. */
    public Fonts make(List<FontSource> fonts, Options options, Translations translations, boolean force)
            throws IOException, BadInputException {
        Set<Integer> translated = translations.characters(findings);
        if (!options.get(CHARACTERS_FROM).isEmpty() && fonts.stream().noneMatch(FontSource::hasOutlines)) {
            findings.warn(
                    CHARACTERS_FROM, " has no effect, since no TTF or OTF among the sprites has ", FONT_SIZES, ".");
        }
        for (Map.Entry<FontSource, List<FontOrder>> each :
                FontOrder.of(fonts, options, translated).entrySet()) {
            try {
                supply(each.getKey(), each.getValue(), force);
            } catch (FormatException e) {
                findings.problem(BAD_FONT, each.getKey().file().mention(), e.reason());
            }
        }
        // A font that is about to be mended would be made twice.
        if (!findings.hasProblems()) {
            cache.dropUnused();
        }
        return new Fonts(sprites, metrics, findings.build());
    }

    private void supply(FontSource source, List<FontOrder> orders, boolean force)
            throws IOException, BadInputException, FormatException {
        IdentityHashMap<FontOrder, Digest> keys = new IdentityHashMap<>();
        Map<Digest, FontCache.Entry> entries = new HashMap<>();
        List<FontOrder> missing = new ArrayList<>();
        for (FontOrder order : orders) {
            Digest key = order.key(files.project().pluginVersion());
            keys.put(order, key);
            (force ? Optional.<FontCache.Entry>empty() : cache.get(key))
                    .ifPresentOrElse(entry -> entries.put(key, entry), () -> missing.add(order));
        }
        if (!missing.isEmpty()) {
            try (ScratchFolder scratch = ScratchFolder.in(files.stateDirectory().resolve("natives"))) {
                Maker maker = source.hasOutlines() ? render(source, missing, scratch.path()) : read(source);
                for (FontOrder order : missing) {
                    FontFinisher finisher = finisher(order);
                    Digest key = requireNonNull(keys.get(order));
                    entries.put(key, cache.put(key, maker.make(order.recipe(), finisher), finisher.warnings()));
                }
            }
        }
        for (FontOrder order : orders) {
            Digest key = requireNonNull(keys.get(order));
            add(order, key, requireNonNull(entries.get(key)));
        }
    }

    private interface Maker {
        GlyphSheets make(FontRecipe recipe, FontFinisher finisher) throws IOException, FormatException;
    }

    private FontFinisher finisher(FontOrder order) {
        return new FontFinisher(order.recipe(), order.source().file().options().seenBy(Step.FONT), memory);
    }

    private Maker render(FontSource source, List<FontOrder> orders, Path folder)
            throws IOException, BadInputException, FormatException {
        Set<Integer> sizes = new TreeSet<>();
        for (FontOrder order : orders) {
            finisher(order).checkSize();
            sizes.add(order.recipe().scaledSize());
        }
        Set<Integer> characters = new TreeSet<>(orders.get(0).recipe().characters());
        if (characters.size() > Characters.MOST) {
            throw new FormatException(
                    "it is asked for " + characters.size() + " characters; the limit is " + Characters.MOST);
        }
        host.log()
                .info("Rendering " + Words.count(characters.size(), "character") + " of "
                        + Words.printable(source.file().shownAs()));
        FreeTypeJob job = new FreeTypeJob(
                folder, source.file().options().seenBy(Step.FONT).get(FONT_STYLE));
        job.run(
                source.file().input().readAll(Math.min(Limits.FILE_BYTES, host.heap() / 2)),
                List.copyOf(characters),
                sizes,
                host.libraries(),
                PathNames.parent(folder));
        return (recipe, finisher) -> finisher.rendered(job.read(recipe.scaledSize(), finisher::warn));
    }

    private Maker read(FontSource source) throws IOException, FormatException {
        if (source.description().isPresent()) {
            List<Image> pages = pictures.pages(source);
            return (recipe, finisher) -> finisher.described(source.description().get(), pages);
        }
        List<String> warnings = new ArrayList<>();
        Lettering lettering = pictures.grid(source, warnings::add);
        if (source.file().options().seenBy(Step.FONT).get(FONT_STYLE) == FontStyle.SDF) {
            warnings.add("it is a grid, of which fontStyle=sdf makes no distance field");
        }
        return (recipe, finisher) -> {
            warnings.forEach(finisher::warn);
            return finisher.drawn(lettering);
        };
    }

    private void add(FontOrder order, Digest key, FontCache.Entry entry) throws IOException {
        SourceFile file = order.source().file();
        entry.warnings().forEach(warning -> findings.warn(file.shownAs() + ": " + warning));
        Font font = entry.font();
        String name = file.nameInAtlas(order.name());
        Options asItIs = file.options()
                .without(option -> option == ROTATE
                        || (option.scope().allowsFolders()
                                && (option.isReadBy(Step.MEASURE) || option.isReadBy(Step.NAME))))
                .with(SEQUENCE_SEPARATORS, "none");
        for (int i = 0; i < font.spriteCount(); i++) {
            String sprite = font.spriteName(name, i);
            InputFile png = InputFile.of(
                    file.input().path(), file.shownAs() + " (the font " + sprite + ")", cache.sprite(key, i));
            sprites.add(SourceFile.ofGlyphs(
                    png,
                    sprite,
                    order.recipe().to(),
                    asItIs,
                    font.metrics().isField() ? Recipe.Content.DISTANCE_FIELDS : Recipe.Content.GLYPHS));
        }
        metrics.computeIfAbsent(order.recipe().to(), unused -> new ArrayList<>())
                .add(new SourceData.Named(name, font));
    }
}
