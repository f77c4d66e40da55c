package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.CHARACTERS;
import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;
import static dev.spriteatlas.options.PackOptions.FALLBACK;
import static dev.spriteatlas.options.PackOptions.FONT_SIZES;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.NamedFiles;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A TTF, OTF or WOFF file with its fallbacks, which gives a font for each of its {@code fontSizes}. */
public final class OutlineFont extends FontContents {
    private final InputFile file;
    private final NamedFiles named;
    private final TranslatedCharacters translations;

    /** By the options of each source, since a copy may have other lines. */
    private final Map<Options, Order> orders = new LinkedHashMap<>();

    /**
     * What a source asks for.
     *
     * @param chain its own file, and then its fallbacks
     * @param translated each character of {@code charactersFrom}, with a file that has it
     */
    private record Order(List<InputFile> chain, Map<Integer, String> translated) {}

    private OutlineFont(InputFile file, NamedFiles named, TranslatedCharacters translations) {
        this.file = file;
        this.named = named;
        this.translations = translations;
    }

    public static void claim(Folder folder) {
        TranslatedCharacters translations = new TranslatedCharacters(folder);
        Set<Path> namedBySettings =
                folder.named().all().stream().map(InputFile::file).collect(Collectors.toSet());
        int before = folder.sources().size();
        List<String> unsized = new ArrayList<>();
        for (InputFile file : folder.unclaimed()) {
            if (List.of("ttf", "otf", "ttc", "woff", "woff2").contains(Names.extension(file.path()))) {
                Options options = folder.optionsFor(file);
                if (!options.get(FONT_SIZES).isEmpty()) {
                    folder.add(Source.of(
                            file,
                            Names.withoutExtension(file.path()),
                            options,
                            new OutlineFont(file, folder.named(), translations)));
                } else if (!namedBySettings.contains(file.file())) {
                    unsized.add(file.shownAs());
                }
            }
        }
        if (!unsized.isEmpty()) {
            folder.findings()
                    .warn("Not packing " + Words.count(unsized.size(), "font") + ": " + Words.some(unsized)
                            + ". A TTF or OTF needs a size, as with the line fontSizes=16 in " + SettingsFile.NAME
                            + ". A font that the game loads by itself belongs in src/main/resources.");
        }
        if (!namedBySettings.isEmpty() && folder.sources().size() == before) {
            folder.findings()
                    .warn(
                            CHARACTERS_FROM,
                            " and ",
                            FALLBACK,
                            " have no effect, since no TTF or OTF among the sprites has ",
                            FONT_SIZES,
                            ".");
        }
    }

    @Override
    public void borrow(Source own, Sources all, Findings.Builder findings) {
        super.borrow(own, all, findings);
        Stream<InputFile> fallbacks = named.of(FALLBACK, own.options()).stream()
                .filter(other -> !other.file().equals(file.file()));
        orders.putIfAbsent(
                own.options(),
                new Order(Stream.concat(Stream.of(file), fallbacks).toList(), translations.of(own.options())));
    }

    private Order orderOf(Options options) {
        return Objects.requireNonNull(orders.get(options));
    }

    @Override
    List<InputFile> ownFiles() {
        return orders.isEmpty()
                ? List.of(file)
                : orders.values().stream()
                        .flatMap(order -> order.chain().stream())
                        .distinct()
                        .toList();
    }

    @Override
    String ownKey(Options options) {
        Order order = orderOf(options);
        return order.chain().stream().map(InputFile::shownAs).toList() + " "
                + order.translated().keySet();
    }

    @Override
    Glyphs open(List<FontFinisher> finishers, Reads reads, Path folder) throws IOException, FormatException {
        Options options = finishers.get(0).options();
        Order order = orderOf(finishers.get(0).source().options());
        Set<Integer> wanted = new TreeSet<>(order.translated().keySet());
        wanted.addAll(
                options.settingsOf(CHARACTERS).isEmpty()
                        ? Characters.usual()
                        : options.get(CHARACTERS).codePoints());
        wanted.removeIf(character -> !Characters.isDrawn(character));
        wanted.removeAll(GlyphSprites.charactersOf(options));
        if (wanted.size() > Characters.MOST) {
            throw new FormatException(
                    "it is asked for " + wanted.size() + " characters; the limit is " + Characters.MOST);
        }
        Set<Integer> sizes = new TreeSet<>();
        for (FontFinisher finisher : finishers) {
            for (int size : options.get(FONT_SIZES)) {
                finisher.checkSize(size, wanted.size());
                sizes.add(finisher.scaled(size));
            }
        }
        FontChain chain = FontChain.render(order.chain(), wanted, sizes, options, reads, folder);
        Map<Integer, String> onlyTranslated = new TreeMap<>(order.translated());
        onlyTranslated.keySet().retainAll(chain.characters());
        options.get(CHARACTERS).codePoints().forEach(onlyTranslated::remove);
        TranslatedCharacters.refuseShapedScripts(onlyTranslated);
        return finisher -> {
            Map<String, GlyphSheets> fonts = new LinkedHashMap<>();
            for (int size : options.get(FONT_SIZES)) {
                Lettering lettering = chain.at(finisher.scaled(size), finisher::warn);
                if (lettering.letters().stream().allMatch(Letter::isBlank)) {
                    throw new FormatException("it has none of the " + wanted.size() + " characters that are asked for");
                }
                finisher.noteMissing(
                        order.translated().keySet(),
                        lettering.letters().stream().map(Letter::codePoint));
                fonts.put("-" + size, finisher.rendered(lettering));
            }
            return fonts;
        };
    }
}
