package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.CHARACTERS;
import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;
import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static dev.spriteatlas.options.PackOptions.FONT_STYLE;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.freetype.FreeTypeJob;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A TTF or OTF file, which gives a font for each of its {@code fontSizes}. */
public final class OutlineFont extends FontContents {
    private final InputFile file;
    private final Set<Integer> translated;

    private OutlineFont(InputFile file, Set<Integer> translated) {
        this.file = file;
        this.translated = translated;
    }

    public static void claim(Folder folder) {
        Set<Integer> translated = Translations.charactersOf(folder.texts(), folder.findings());
        int before = folder.sources().size();
        List<String> unsized = new ArrayList<>();
        for (InputFile file : folder.unclaimed()) {
            if (List.of("ttf", "otf", "ttc", "woff", "woff2").contains(Names.extension(file.path()))) {
                Options options = folder.optionsFor(file);
                if (options.get(FONT_SIZES).isEmpty()
                        || Names.extension(file.path()).startsWith("woff")) {
                    unsized.add(file.shownAs());
                } else {
                    folder.add(Source.of(
                            file, Names.withoutExtension(file.path()), options, new OutlineFont(file, translated)));
                }
            }
        }
        if (!unsized.isEmpty()) {
            folder.findings()
                    .warn("Not packing " + Words.count(unsized.size(), "font") + ": " + Words.some(unsized)
                            + ". A TTF or OTF needs a size, as with the line fontSizes=16 in " + SettingsFile.NAME
                            + ". A font that the game loads by itself belongs in src/main/resources.");
        }
        if (!folder.texts().isEmpty() && folder.sources().size() == before) {
            folder.findings()
                    .warn(
                            CHARACTERS_FROM,
                            " has no effect, since no TTF or OTF among the sprites has ",
                            FONT_SIZES,
                            ".");
        }
    }

    @Override
    public List<InputFile> files() {
        return List.of(file);
    }

    @Override
    String ownKey(Options options) {
        return translated.toString();
    }

    @Override
    Glyphs open(List<FontFinisher> finishers, Reads reads, Path folder) throws IOException, FormatException {
        Options options = finishers.get(0).options();
        Set<Integer> wanted = new TreeSet<>(translated);
        wanted.addAll(
                options.settingsOf(CHARACTERS).isEmpty()
                        ? Characters.usual()
                        : options.get(CHARACTERS).codePoints());
        List<Integer> characters = wanted.stream().filter(Characters::isDrawn).toList();
        if (characters.size() > Characters.MOST) {
            throw new FormatException(
                    "it is asked for " + characters.size() + " characters; the limit is " + Characters.MOST);
        }
        Set<Integer> sizes = new TreeSet<>();
        for (FontFinisher finisher : finishers) {
            for (int size : options.get(FONT_SIZES)) {
                finisher.checkSize(size, characters.size());
                sizes.add(finisher.scaled(size));
            }
        }
        reads.host()
                .log()
                .info("Rendering " + Words.count(characters.size(), "character") + " of "
                        + Words.printable(file.shownAs()));
        FreeTypeJob job = new FreeTypeJob(folder, options.get(FONT_STYLE));
        job.run(reads.bytesOf(file), characters, sizes, reads.host().libraries(), PathNames.parent(folder));
        return finisher -> {
            Map<String, GlyphSheets> fonts = new LinkedHashMap<>();
            for (int size : options.get(FONT_SIZES)) {
                Lettering lettering = job.read(finisher.scaled(size), finisher::warn);
                if (lettering.letters().stream().allMatch(Letter::isBlank)) {
                    throw new FormatException(
                            "it has none of the " + characters.size() + " characters that are asked for");
                }
                finisher.warnOfMissing(translated, lettering.letters().stream().map(Letter::codePoint));
                fonts.put("-" + size, finisher.rendered(lettering));
            }
            return fonts;
        };
    }
}
