package dev.spriteatlas.assets.kinds;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A particle effect of libGDX is copied. An image that neither an atlas nor its folder has gets a warning. */
public final class ParticleKind implements AssetKind {
    private static final long MOST_BYTES = 16 << 20;

    @Override
    public boolean takes(InputFile file) throws IOException {
        // The editor gives its files no extension of their own.
        return file.stamp().size() <= MOST_BYTES
                && Texts.decode(file.readStart(256))
                        .lines()
                        .limit(2)
                        .anyMatch(line -> line.strip().equals("- Delay -"));
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        work.copy();
        List<String> lines = Texts.decode(work.file().readAll(MOST_BYTES))
                .lines()
                .map(String::strip)
                .toList();
        boolean inPaths = false;
        for (int i = 0; i < lines.size(); i++) {
            String image = Names.lastPart(lines.get(i).replace('\\', '/'));
            if (inPaths && !image.isEmpty() && work.find(work.file(), image).isEmpty()) {
                String name = Names.withoutExtension(image);
                // A game may load the effect with a prefix for its names.
                Set<String> names =
                        work.spriteNames().stream().map(Names::lastPart).collect(Collectors.toCollection(TreeSet::new));
                SkinKind.warnIfUnknown(work, i + 1, name, names);
            }
            inPaths = !lines.get(i).isEmpty() && (inPaths || lines.get(i).matches("- Image Paths? -"));
        }
    }
}
