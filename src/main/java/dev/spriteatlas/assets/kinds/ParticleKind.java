package dev.spriteatlas.assets.kinds;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A particle effect of libGDX is copied. An image that neither an atlas nor its folder has gets a warning. */
public final class ParticleKind implements AssetKind {
    private static final long MOST_BYTES = 16 << 20;

    @Override
    public boolean takes(InputFile file) throws IOException {
        // The editor gives its files no extension of their own.
        return file.stamp().size() <= MOST_BYTES
                && Texts.skim(file.readStart(256))
                        .lines()
                        .limit(2)
                        .anyMatch(line -> line.strip().equals("- Delay -"));
    }

    @Override
    public Needs needs(InputFile file) throws FormatException {
        return Needs.keeping(imagesByLine(file).values());
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        work.copy();
        for (Map.Entry<Integer, String> image : imagesByLine(work.file()).entrySet()) {
            if (work.find(work.file(), image.getValue()).isEmpty()) {
                // A game may load the effect with a prefix for its names.
                Set<String> names = work.spriteNames().inAtlases().stream()
                        .map(Names::lastPart)
                        .collect(Collectors.toCollection(TreeSet::new));
                SkinKind.warnIfUnknown(work, image.getKey(), Names.withoutExtension(image.getValue()), names);
            }
        }
    }

    /** Without their folders, which libGDX ignores. */
    private static Map<Integer, String> imagesByLine(InputFile file) throws FormatException {
        List<String> lines =
                Texts.skim(file.readAll(MOST_BYTES)).lines().map(String::strip).toList();
        Map<Integer, String> images = new TreeMap<>();
        boolean inPaths = false;
        for (int i = 0; i < lines.size(); i++) {
            String image = Names.lastPart(lines.get(i).replace('\\', '/'));
            if (inPaths && !image.isEmpty()) {
                images.put(i + 1, image);
            }
            inPaths = !lines.get(i).isEmpty() && (inPaths || lines.get(i).matches("- Image Paths? -"));
        }
        return images;
    }
}
