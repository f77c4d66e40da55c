package dev.spriteatlas.pack.read;

import dev.spriteatlas.pack.source.Contents;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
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

    /** One source while it is being read. */
    private static final class Entry {
        final Source source;
        final Digest key;

        @Nullable
        Read read;

        Entry(Source source) {
            this.source = source;
            this.key = ImportCache.keyOf(source);
        }
    }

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
        List<Entry> entries = new ArrayList<>(sources.size());
        Map<Contents, List<Entry>> families = new LinkedHashMap<>();
        for (Source source : sources) {
            entries.add(new Entry(source));
            families.computeIfAbsent(source.contents(), unused -> new ArrayList<>(1))
                    .add(entries.get(entries.size() - 1));
        }
        List<List<Entry>> cheap = new ArrayList<>(families.size());
        for (List<Entry> family : families.values()) {
            if (family.get(0).source.contents().isCostly()) {
                readFamily(family);
            } else {
                cheap.add(family);
            }
        }
        workers.map("files measured", cheap, this::readFamily);
        claimed.checkCount(pieces.get() / claimed.variants().size());
        List<Read> reads = new ArrayList<>(sources.size());
        for (Entry entry : entries) {
            Read read = Objects.requireNonNull(entry.read);
            reads.add(read);
            if (read.failure() == null) {
                reusable.put(entry.key, pixels.remember(read), read.imported());
            }
            if (read.fresh()) {
                decoded.add(read.source().contents());
            }
        }
        return reads;
    }

    private List<Entry> readFamily(List<Entry> family) throws IOException {
        List<Entry> missing = new ArrayList<>(family);
        // With nothing to look up, hashing would only read the files twice.
        if (!earlier.isEmpty()) {
            missing.removeIf(this::isFound);
        }
        // Copies and frames would cost a decoding each if their pixels were dropped.
        boolean shared = family.size() > claimed.variants().size();
        for (List<Entry> alike : PiecePixels.cutAlike(missing, entry -> entry.source)) {
            List<Source> sources = new ArrayList<>(alike.size());
            for (Entry entry : alike) {
                sources.add(entry.source);
            }
            try {
                List<Imported> results = pixels.read(sources, shared, this::count);
                for (int i = 0; i < alike.size(); i++) {
                    alike.get(i).read = new Read(sources.get(i), results.get(i), null, true);
                }
            } catch (FormatException e) {
                alike.forEach(entry -> entry.read = Read.failed(entry.source, e));
            }
        }
        return family;
    }

    private boolean isFound(Entry entry) {
        try {
            Imported found = earlier.get(entry.key, PiecePixels.digestOf(entry.source.contents()));
            if (found != null) {
                count(found.pieces().size());
                entry.read = new Read(entry.source, found, null, false);
            }
            return found != null;
        } catch (IOException unreadable) {
            // Reading the file names the cause.
            return false;
        }
    }

    /** Past the limit the bake is refused anyway, and should be soon. */
    private boolean count(int more) {
        return pieces.addAndGet(more) / claimed.variants().size() <= Limits.SPRITES;
    }
}
