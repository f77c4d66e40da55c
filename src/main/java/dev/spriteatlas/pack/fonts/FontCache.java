package dev.spriteatlas.pack.fonts;

import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps each finished font in a folder, by its key: the metrics in one file, and each sprite as a PNG. */
final class FontCache {
    private final Path folder;
    private final Set<Path> used = new HashSet<>();

    /** Each warning continues a sentence that starts with the name of the font's file. */
    record Entry(Font font, List<Digest> sprites, List<String> warnings) {}

    FontCache(Path folder) {
        this.folder = folder;
    }

    Path sprite(Digest key, int index) {
        return use(key + "-" + index + ".png");
    }

    private Path use(String name) {
        Path file = folder.resolve(name);
        used.add(file);
        return file;
    }

    /** Empty unless all its files are as they were written. */
    Optional<Entry> get(Digest key) throws IOException {
        Optional<Entry> entry = new StateFile(use(key + ".font")).read(FontCache::read);
        for (int i = 0; entry.isPresent() && i < entry.get().sprites().size(); i++) {
            if (!Files.isRegularFile(sprite(key, i))
                    || !InputFile.of("", "", sprite(key, i))
                            .digest()
                            .equals(entry.get().sprites().get(i))) {
                return Optional.empty();
            }
        }
        return entry;
    }

    Entry put(Digest key, GlyphSheets sheets, List<String> warnings) throws IOException {
        Files.createDirectories(folder);
        List<Digest> digests = new ArrayList<>();
        for (Image sprite : sheets.sprites()) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            PngWriter.write(sprite, png);
            FileErrors.write(sprite(key, digests.size()), png.toByteArray());
            digests.add(Digest.of(png.toByteArray()));
        }
        Entry entry = new Entry(sheets.font(), digests, warnings);
        new StateFile(use(key + ".font")).write(write(entry));
        return entry;
    }

    void dropUnused() throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(file -> !used.contains(file)).forEach(Renames::deleteIfPossible);
            }
        }
    }

    private static byte[] write(Entry entry) {
        StateOutput out = new StateOutput();
        Font font = entry.font();
        Font.Metrics metrics = font.metrics();
        Borders padding = metrics.padding();
        out.putInts(
                metrics.size(),
                metrics.lineHeight(),
                metrics.base(),
                padding.left(),
                padding.right(),
                padding.top(),
                padding.bottom());
        out.putString(metrics.field()).putInts(metrics.spread(), font.spriteCount());
        out.putAll(
                font.glyphs(),
                glyph -> out.putInts(
                        glyph.codePoint(),
                        glyph.sprite(),
                        glyph.box().x(),
                        glyph.box().y(),
                        glyph.box().width(),
                        glyph.box().height(),
                        glyph.left(),
                        glyph.top(),
                        glyph.advance()));
        out.putAll(font.kernings(), pair -> out.putInts(pair.first(), pair.next(), pair.by()));
        return out.putAll(entry.sprites(), out::putDigest)
                .putAll(entry.warnings(), out::putString)
                .toBytes();
    }

    private static Entry read(StateInput in) {
        Font font = new Font(
                new Font.Metrics(
                        in.getInt(),
                        in.getInt(),
                        in.getInt(),
                        new Borders(in.getInt(), in.getInt(), in.getInt(), in.getInt()),
                        in.getString(),
                        in.getInt()),
                in.getInt(),
                in.getAll(at -> new Font.Glyph(
                        at.getInt(),
                        at.getInt(),
                        new Box(at.getInt(), at.getInt(), at.getInt(), at.getInt()),
                        at.getInt(),
                        at.getInt(),
                        at.getInt())),
                in.getAll(at -> new Font.Kerning(at.getInt(), at.getInt(), at.getInt())));
        return new Entry(font, in.getAll(StateInput::getDigest), in.getAll(StateInput::getString));
    }
}
