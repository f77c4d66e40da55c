package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.EXPLODE;
import static dev.spriteatlas.options.PackOptions.GLYPH;
import static dev.spriteatlas.options.PackOptions.PAD;
import static dev.spriteatlas.options.PackOptions.REGION;
import static dev.spriteatlas.options.PackOptions.SPLIT;

import dev.spriteatlas.format.settings.Line;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Explode;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sprites that {@code glyph.} lines make characters of one font file. */
final class GlyphSprites {
    /** Of the lines that name a sprite, those that change how it looks. */
    private static final Set<Option<?>> SHAPING = Set.of(EDIT, SPLIT, PAD);

    /** By the name of a sprite, the sources that may have it, at every variant. Only reading them tells which one does. */
    private final Map<String, List<Source>> candidates = new TreeMap<>();

    static List<Integer> charactersOf(Options options) {
        return options.settingsOf(GLYPH).stream()
                .map(line -> line.key().codePointAt(0))
                .toList();
    }

    void find(Options options, Sources all) {
        for (Setting<Optional<String>> line : options.settingsOf(GLYPH)) {
            candidates.computeIfAbsent(
                    line.value().orElseThrow(),
                    name -> all.all().stream()
                            .filter(source -> source.contents() instanceof Picture && mayHave(source, name))
                            .map(source -> source.with(source.shaping().plus(linesNaming(name, source, all))))
                            .toList());
        }
    }

    private static boolean mayHave(Source source, String sprite) {
        String whole = source.fullName(source.name(), LocalName.WHOLE_FILE);
        String anyPart = source.fullName(source.name(), new LocalName("\0", ""));
        boolean mayHaveParts = ((Picture) source.contents()).sheet().isPresent()
                || source.options().get(EXPLODE) != Explode.NONE
                || !source.options().settingsOf(REGION).isEmpty();
        return sprite.equals(whole)
                || sprite.startsWith(whole + "_")
                || (mayHaveParts && sprite.startsWith(anyPart.substring(0, anyPart.indexOf('\0'))));
    }

    private static List<Setting<?>> linesNaming(String sprite, Source source, Sources all) {
        List<Setting<?>> lines =
                Line.settingsOf(all.lines().linesNaming(sprite, source.file().path()));
        lines.removeIf(line -> !SHAPING.contains(line.option()));
        return lines;
    }

    Stream<InputFile> files() {
        return candidates.values().stream().flatMap(List::stream).map(Source::file);
    }

    String key() {
        return candidates.values().stream()
                .flatMap(List::stream)
                .map(source -> source.fullName(source.name(), new LocalName("", "")) + source.key())
                .collect(Collectors.joining());
    }

    /** By character, each sprite with its clear margins, at the scale of the font's variant. */
    Map<Integer, Image> read(Source font, Reads reads) throws IOException, FormatException {
        Map<Integer, Image> pictures = new TreeMap<>();
        for (Setting<Optional<String>> line : font.options().settingsOf(GLYPH)) {
            String name = line.value().orElseThrow();
            int character = line.key().codePointAt(0);
            for (Source source : candidates.getOrDefault(name, List.of())) {
                if (source.variant().equals(font.variant())) {
                    readInto(pictures, character, source, name, reads);
                }
            }
            if (!pictures.containsKey(character)) {
                throw FormatException.of("no file has the sprite \"" + name + "\" for ", line.describe())
                        .blaming(Setting.MISFIT);
            }
        }
        return pictures;
    }

    private static void readInto(Map<Integer, Image> pictures, int character, Source source, String name, Reads reads)
            throws IOException, FormatException {
        try {
            source.contents().read(List.of(source), reads, (piece, pixels) -> {
                Shape shape = piece.shape();
                if (source.fullName(source.name(), piece.name()).equals(name)) {
                    pictures.put(
                            character,
                            pixels.crop(new Box(
                                    -shape.content().x(),
                                    -shape.content().y(),
                                    shape.fullWidth(),
                                    shape.fullHeight())));
                }
            });
        } catch (FormatException e) {
            throw new FormatException(
                    Message.of("its glyph from " + source.shownAs() + " cannot be read: ", e.reason()), e);
        }
    }
}
