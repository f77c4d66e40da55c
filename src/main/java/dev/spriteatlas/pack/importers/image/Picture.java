package dev.spriteatlas.pack.importers.image;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.CutArtwork;
import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.source.Contents;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An image file as the contents of a source: whole, with the frame of a nine-patch, or cut by a description. */
public final class Picture implements Contents {
    private final InputFile file;
    private final boolean framed;
    private final Optional<SheetPage> sheet;
    private final @Nullable Digest ownKey;

    /** What is done with an open picture. */
    public interface Use<T> {
        T apply(PictureCutter cutter) throws IOException, FormatException;
    }

    public Picture(InputFile file, boolean framed, Optional<SheetPage> sheet) {
        this.file = file;
        this.framed = framed;
        this.sheet = sheet;
        this.ownKey = framed || sheet.isPresent() ? Digest.of(framed + " " + sheet) : null;
    }

    /** The source of an image that has no description. */
    public static Source source(InputFile file, Options options) {
        Source plain = Source.of(
                file, Names.withoutExtension(file.path()), options, new Picture(file, false, Optional.empty()));
        if (!plain.name().endsWith(NinePatch.SUFFIX)) {
            return plain;
        }
        // Both x@2x.9.png and x.9@2x.png are in use.
        Source inner = Source.of(
                file, Names.withoutExtension(plain.name()), options, new Picture(file, true, Optional.empty()));
        return plain.scale().isOne() ? inner : inner.as(inner.name(), plain.scale());
    }

    /** The source of an image with named regions. The stem is the path of their description, without its ending. */
    public static Source source(InputFile image, String stem, Options options, SheetPage regions) {
        return Source.of(image, stem, options, new Picture(image, false, Optional.of(regions)));
    }

    public boolean isFramed() {
        return framed;
    }

    public Optional<SheetPage> sheet() {
        return sheet;
    }

    @Override
    public List<InputFile> files() {
        return List.of(file);
    }

    @Override
    public Optional<InputFile> picture() {
        return Optional.of(file);
    }

    @Override
    public Digest key(Options options) {
        Digest key = options.seenBy(Step.MEASURE).key();
        return ownKey == null ? key : key.with(ownKey);
    }

    @Override
    public List<Imported> read(List<Source> sources, Reads reads, Sink sink) throws IOException, FormatException {
        return open(sources, reads, cutter -> cutter.cutAll(sink));
    }

    /** Opens the file, and holds enough of the memory budget to decode from it while {@code use} runs. */
    @SuppressWarnings("try") // The shares are only held.
    public <T> T open(List<Source> sources, Reads reads, Use<T> use) throws IOException, FormatException {
        MemoryBudget budget = reads.budget();
        long size = file.stamp().size();
        try (MemoryBudget.Share forBytes = budget.files.take(size)) {
            byte[] bytes = reads.bytesOf(file);
            Options options = sources.get(0).options().seenBy(Step.MEASURE);
            CutArtwork artwork = new CutArtwork(
                    SourceTypes.open(bytes, options, reads.decoding()),
                    options,
                    sources.get(0).shaping(),
                    framed,
                    sheet);
            PictureCutter cutter = new PictureCutter(artwork, file.digest(), sources);
            if (size + cutter.memory() > budget.forOneFile() && size + artwork.memory() <= budget.forOneFile()) {
                // No larger heap would help a sprite that is scaled past the limit, so that is looked for first.
                try (MemoryBudget.Share forPixels = budget.pixels.take(artwork.memory())) {
                    cutter.checkScaledSizes();
                }
            }
            Limits.checkMemory("its pixels and their working copy", size + cutter.memory(), budget.forOneFile());
            try (MemoryBudget.Share forPixels = budget.pixels.take(cutter.memory())) {
                return use.apply(cutter);
            }
        } catch (OutOfMemoryError e) {
            throw new FormatException(Limits.heapExhausted("decoding it"), e);
        } catch (Libraries.Unavailable e) {
            throw new IOException(file.shownAs() + ": " + e.getMessage(), e);
        }
    }
}
