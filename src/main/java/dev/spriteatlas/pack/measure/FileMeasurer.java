package dev.spriteatlas.pack.measure;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.pack.scan.Scan;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Measures files, or finds their measurements in the cache. A file and its copies are decoded together, once. */
final class FileMeasurer {
    private final MeasurementCache earlier;
    private final SourceReader reader;
    private final PixelStore pixels;
    private final SourceChoice choice;
    private final Scale firstVariant;
    private final AtomicLong sprites = new AtomicLong();

    /** The pixels that it decodes are left in the store, for drawing. */
    FileMeasurer(MeasurementCache earlier, SourceReader reader, PixelStore pixels, Scan scan, List<Scale> variants) {
        this.earlier = earlier;
        this.reader = reader;
        this.pixels = pixels;
        this.choice = new SourceChoice(scan.sources(), variants);
        this.firstVariant = variants.get(0);
    }

    /** The sprites that the last call of {@link #measure} has found in the first variant. */
    long spriteCount() {
        return sprites.get();
    }

    /** Takes each copy right after its file. */
    List<MeasuredFile> measure(List<SourceFile> sources, Workers workers) throws IOException {
        sprites.set(0);
        List<List<SourceFile>> families = new ArrayList<>(sources.size());
        for (int start = 0, end; start < sources.size(); start = end) {
            end = start + 1;
            while (end < sources.size() && isCutAlike(sources.get(end), sources.get(start))) {
                end++;
            }
            families.add(sources.subList(start, end));
        }
        List<MeasuredFile> files = new ArrayList<>(sources.size());
        for (List<MeasuredFile> family : workers.map("files measured", families, this::measureFamily)) {
            files.addAll(family);
        }
        return files;
    }

    private static boolean isCutAlike(SourceFile copy, SourceFile first) {
        return copy.shaping().copy().isPresent()
                && copy.input().equals(first.input())
                && copy.recipe().facts().sheet().equals(first.recipe().facts().sheet())
                && copy.recipe().options().key().equals(first.recipe().options().key());
    }

    /** One of the sources that are decoded together, as the source of one variant. */
    private record Wanted(int member, Scale variant, SourceFile source) {}

    private List<MeasuredFile> measureFamily(List<SourceFile> family) throws IOException {
        List<Wanted> wanted = new ArrayList<>(1);
        List<Recipe> recipes = new ArrayList<>(1);
        int counted = 0;
        for (int member = 0; member < family.size(); member++) {
            for (Scale variant : choice.variantsFrom(family.get(member))) {
                SourceFile scaled = family.get(member).at(variant);
                wanted.add(new Wanted(member, variant, scaled));
                recipes.add(scaled.recipe());
                counted += variant.equals(firstVariant) ? 1 : 0;
            }
        }
        try {
            return measure(family, wanted, recipes, counted);
        } catch (FormatException e) {
            // Named once, since a file that cannot be read fails all its copies alike.
            return IntStream.range(0, family.size())
                    .mapToObj(member -> new MeasuredFile(family.get(member), List.of(), false, member == 0 ? e : null))
                    .toList();
        }
    }

    private List<MeasuredFile> measure(List<SourceFile> family, List<Wanted> wanted, List<Recipe> recipes, int counted)
            throws IOException, FormatException {
        InputFile input = family.get(0).input();
        // With nothing to look up, hashing would only read the file twice.
        if (!earlier.isEmpty() || wanted.isEmpty()) {
            Digest file;
            try {
                file = input.digest();
            } catch (IOException e) {
                throw new FormatException(FileErrors.reason(e), e);
            }
            List<Measurement> cached = earlier.getAll(recipes, file);
            if (cached != null) {
                sprites.addAndGet(
                        counted == 0
                                ? 0
                                : (long) counted * cached.get(0).sprites().size());
                return dealtOut(family, wanted, file, cached, false);
            }
        }
        return reader.open(family.get(0), recipes, cutter -> {
            input.wasRead(cutter.file());
            sprites.addAndGet((long) counted * cutter.spriteCount());
            return dealtOut(family, wanted, cutter.file(), cutAll(cutter, recipes.size(), family.size() > 1), true);
        });
    }

    private static List<MeasuredFile> dealtOut(
            List<SourceFile> family,
            List<Wanted> wanted,
            Digest file,
            List<Measurement> measurements,
            boolean decoded) {
        List<MeasuredFile> files = new ArrayList<>(family.size());
        for (SourceFile source : family) {
            files.add(new MeasuredFile(source, new ArrayList<>(1), decoded, null));
        }
        for (int i = 0; i < wanted.size(); i++) {
            Wanted each = wanted.get(i);
            files.get(each.member())
                    .uses()
                    .add(new MeasuredFile.Use(each.variant(), each.source(), file, measurements.get(i)));
        }
        return files;
    }

    private List<Measurement> cutAll(SpriteCutter cutter, int sizes, boolean hasCopies)
            throws IOException, FormatException {
        int count = cutter.spriteCount();
        List<List<SpriteMetrics>> bySize = new ArrayList<>(sizes);
        for (int size = 0; size < sizes; size++) {
            bySize.add(new ArrayList<>(1));
        }
        // Past the limit the bake is refused anyway, and should be soon.
        for (int i = 0; i < count && sprites.get() <= Limits.SPRITES; i++) {
            cutter.cut(i, (size, cut) -> {
                keep(cut, count > 1 || hasCopies);
                bySize.get(size).add(cut.metrics());
            });
        }
        List<Measurement> measurements = new ArrayList<>(sizes);
        for (int size = 0; size < sizes; size++) {
            measurements.add(cutter.measurement(size, bySize.get(size)));
        }
        return measurements;
    }

    private void keep(SpriteCutter.Cut cut, boolean costlyToDecodeAgain) throws IOException {
        if (costlyToDecodeAgain) {
            pixels.put(cut.metrics().pixels(), cut.content());
        } else {
            pixels.offer(cut.metrics().pixels(), cut.content());
        }
    }
}
