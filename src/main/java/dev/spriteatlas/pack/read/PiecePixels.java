package dev.spriteatlas.pack.read;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.pixels.Pixels;
import dev.spriteatlas.pack.source.Contents;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The pixels of pieces: those that importing has left, and otherwise read again and checked to be unchanged. Threads may share it. */
public final class PiecePixels implements AutoCloseable {
    private final Reads reads;
    private final PixelStore store;
    private final SavedPixels saved;
    private final Map<Contents, Family> families = new ConcurrentHashMap<>();

    /** The sources that this bake has made of one contents, and the hash that its files had. */
    private static final class Family {
        final Digest files;
        final List<Source> sources = new ArrayList<>(1);
        int timesReadAgain;

        Family(Digest files) {
            this.files = files;
        }
    }

    public PiecePixels(Reads reads, Path scratchFile) {
        this.reads = reads;
        this.store = new PixelStore(reads.budget().forKeptPixels(), scratchFile);
        this.saved = new SavedPixels(reads);
    }

    static Digest digestOf(Contents contents) throws IOException {
        List<InputFile> files = contents.files();
        Digest digest = files.get(0).digest();
        for (int i = 1; i < files.size(); i++) {
            digest = digest.with(files.get(i).digest());
        }
        return digest;
    }

    /** Parts sources of one contents into the groups that one decoding can serve. */
    static Collection<List<Source>> cutAlike(List<Source> sources) {
        return sources.size() <= 1
                ? Collections.nCopies(sources.size(), sources)
                : sources.stream()
                        .collect(Collectors.groupingBy(
                                source -> List.of(
                                        source.contents().key(source.options()),
                                        source.shaping().unit(),
                                        source.shaping().cells()),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values();
    }

    /** Reads sources that are cut alike. A lone piece is kept only if memory allows, unless all are to be kept. */
    List<Imported> read(List<Source> sources, boolean keepAll, IntPredicate counter)
            throws IOException, FormatException {
        Contents contents = sources.get(0).contents();
        List<Imported> results = contents.read(sources, reads, new Contents.Sink() {
            private boolean keeps = keepAll;

            @Override
            public boolean expect(int pieces) {
                keeps |= pieces > 1;
                return counter.test(pieces);
            }

            @Override
            public void accept(Piece piece, Image pixels) throws IOException {
                if (contents.isCostly()) {
                    saved.save(piece.pixels(), pixels);
                }
                if (keeps) {
                    store.put(piece.pixels(), pixels);
                } else {
                    store.offer(piece.pixels(), pixels);
                }
            }
        });
        checkUnchanged(contents);
        return results;
    }

    private void checkUnchanged(Contents contents) throws IOException, FormatException {
        Family family = families.get(contents);
        if (family != null && !family.files.equals(digestOf(contents))) {
            throw new FormatException("it changed during the build");
        }
    }

    /** Notes a source whose pixels may be asked for, and returns the hash of its files. For one thread at a time. */
    Digest remember(Read read) throws IOException {
        Contents contents = read.source().contents();
        Family family = families.get(contents);
        if (family == null) {
            family = new Family(digestOf(contents));
            families.put(contents, family);
        }
        family.sources.add(read.source());
        if (contents.isCostly()) {
            read.imported().pieces().forEach(piece -> saved.keep(piece.pixels()));
        }
        return family.files;
    }

    public @Nullable Pixels kept(Piece piece) {
        return store.get(piece.pixels());
    }

    /**
     * A small rebuild needs one piece of a file, so the first call for a file decodes no more. The second keeps all that is made of the
     * file, so that no file is decoded a third time.
     */
    public Image load(Source source, Piece piece) throws IOException, FormatException {
        Family family = Objects.requireNonNull(families.get(source.contents()));
        synchronized (family) {
            boolean costly = source.contents().isCostly();
            Image image = costly && kept(piece) == null ? saved.load(piece.pixels()) : null;
            if (image != null) {
                return image;
            }
            boolean hasMore = family.sources.size() > 1 || !piece.name().isWholeFile();
            if (kept(piece) == null && (costly || (++family.timesReadAgain == 2 && hasMore))) {
                for (List<Source> alike : cutAlike(family.sources)) {
                    read(alike, true, pieces -> true);
                }
            }
            Pixels kept = kept(piece);
            return kept != null ? kept.load() : readAlone(source, piece);
        }
    }

    private Image readAlone(Source source, Piece wanted) throws IOException, FormatException {
        List<Image> found = new ArrayList<>();
        source.contents().read(List.of(source.only(wanted)), reads, (piece, pixels) -> {
            if (piece.pixels().equals(wanted.pixels())) {
                found.add(pixels);
            }
        });
        checkUnchanged(source.contents());
        return found.stream().findFirst().orElseThrow(() -> new FormatException("it changed during the build"));
    }

    /** Deletes the saved pixels that no source of this bake has. */
    public void dropUnused() throws IOException {
        saved.dropUnused();
    }

    @Override
    public void close() throws IOException {
        store.close();
    }
}
