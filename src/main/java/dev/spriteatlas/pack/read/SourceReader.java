package dev.spriteatlas.pack.read;

import dev.spriteatlas.pack.source.Contents;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads the sources of one bake, or finds them in the cache. Decoding each new file here finds every bad one in one run. */
public final class SourceReader {
    private final Sources claimed;
    private final ImportCache earlier;
    private final PiecePixels pixels;
    private final Workers workers;
    private final ImportCache reusable = new ImportCache();
    private final Set<Contents> decoded = new HashSet<>();
    private final AtomicLong pieces = new AtomicLong();

    /** The pixels that it decodes are left for drawing. */
    public SourceReader(Sources claimed, ImportCache earlier, PiecePixels pixels, Workers workers) {
        this.claimed = claimed;
        this.earlier = earlier;
        this.pixels = pixels;
        this.workers = workers;
    }

    /** What the next bake need not read again. */
    public ImportCache reusable() {
        return reusable;
    }

    /** How many files, or sets of files, were not in the cache. */
    public int filesDecoded() {
        return decoded.size();
    }

    /** Gives the results in the order of the sources. Sources that share their contents are decoded together. */
    public List<Read> read(List<Source> sources) throws IOException, BadInputException {
        pieces.set(0);
        Map<Contents, List<Source>> families = new LinkedHashMap<>();
        for (Source source : sources) {
            families.computeIfAbsent(source.contents(), unused -> new ArrayList<>(1))
                    .add(source);
        }
        List<List<Read>> results = new ArrayList<>();
        List<List<Source>> cheap = new ArrayList<>(families.size());
        for (List<Source> family : families.values()) {
            if (family.get(0).contents().isCostly()) {
                results.add(readFamily(family));
            } else {
                cheap.add(family);
            }
        }
        results.addAll(workers.map("files measured", cheap, this::readFamily));
        claimed.checkCount(pieces.get() / claimed.variants().size());
        IdentityHashMap<Source, Read> bySource = new IdentityHashMap<>(sources.size());
        for (List<Read> family : results) {
            for (Read read : family) {
                bySource.put(read.source(), read);
                if (read.failure() == null) {
                    reusable.put(ImportCache.keyOf(read.source(), pixels.remember(read)), read.imported());
                }
                if (read.fresh()) {
                    decoded.add(read.source().contents());
                }
            }
        }
        return sources.stream()
                .map(source -> Objects.requireNonNull(bySource.get(source)))
                .toList();
    }

    private List<Read> readFamily(List<Source> family) throws IOException {
        List<Read> reads = new ArrayList<>(family.size());
        List<Source> missing = new ArrayList<>(family.size());
        for (Source source : family) {
            // With nothing to look up, hashing would only read the files twice.
            Imported found = earlier.byKey().isEmpty() ? null : lookUp(source);
            if (found == null) {
                missing.add(source);
            } else {
                count(found.pieces().size());
                reads.add(new Read(source, found, null, false));
            }
        }
        for (List<Source> alike : PiecePixels.cutAlike(missing)) {
            try {
                // Copies would cost a decoding each if their pixels were dropped.
                List<Imported> results =
                        pixels.read(alike, family.size() > claimed.variants().size(), this::count);
                for (int i = 0; i < alike.size(); i++) {
                    reads.add(new Read(alike.get(i), results.get(i), null, true));
                }
            } catch (FormatException e) {
                alike.forEach(source -> reads.add(Read.failed(source, e)));
            }
        }
        return reads;
    }

    private @Nullable Imported lookUp(Source source) {
        try {
            return earlier.byKey().get(ImportCache.keyOf(source, PiecePixels.digestOf(source.contents())));
        } catch (IOException unreadable) {
            // Reading the file names the cause.
            return null;
        }
    }

    /** Past the limit the bake is refused anyway, and should be soon. */
    private boolean count(int more) {
        return pieces.addAndGet(more) / claimed.variants().size() <= Limits.SPRITES;
    }
}
