package dev.spriteatlas.pack.encode;

import static dev.spriteatlas.options.PackOptions.COMPRESSION;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.PREMULTIPLY_ALPHA;

import dev.spriteatlas.format.page.png.EncodedBand;
import dev.spriteatlas.format.page.png.FilteredBand;
import dev.spriteatlas.format.page.png.PixelLayout;
import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.palette.ColourCensus;
import dev.spriteatlas.graphics.palette.Palette;
import dev.spriteatlas.graphics.palette.Quantiser;
import dev.spriteatlas.options.Compression;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.pack.draw.Band;
import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a page as the smallest PNG that it can, with a palette where the page has few colours or {@code png8} asks for
 * one. Bands are compressed with those before them in view, so only whole pages are reused.
 */
final class SmallPngCodec implements PageCodec {
    /** What the deflater holds for each byte of a band. */
    private static final int WORK_PER_BYTE = 32;

    private static final int BANDS_PER_THREAD = 4;

    private final PngCodec fast = new PngCodec();

    static boolean isWanted(Options options, PageLayer layer) {
        PageFormat format = options.get(PAGE_FORMAT);
        return format != PageFormat.WEBP
                && (options.get(COMPRESSION) == Compression.SMALL
                        || (format == PageFormat.PNG8 && layer == PageLayer.COLOUR));
    }

    @Override
    public List<FileKind> kinds(Options options, PageLayer layer) {
        Options narrowed = options.only(PAGE_FORMAT, COMPRESSION, PREMULTIPLY_ALPHA);
        return isWanted(options, layer) ? List.of(new FileKind(".png", narrowed)) : List.of();
    }

    @Override
    public boolean hasDraft(FileKind kind) {
        return kind.options().get(COMPRESSION) == Compression.SMALL;
    }

    @Override
    public List<StagedPage> encode(PageTask task, List<FileKind> kinds) throws IOException {
        Options options = kinds.get(0).options();
        if (task.tools().draft() && !mayLoseColours(task, options)) {
            return fast.encode(task, kinds);
        }
        PageImage page = task.page();
        Workers workers = task.tools().workers();
        PixelLayout layout = layoutFor(task, options);
        boolean thorough =
                options.get(COMPRESSION) == Compression.SMALL && !task.tools().draft();
        StagedFile file = task.tools().staging().write(out -> {
            PngWriter png = new PngWriter(out, page.width(), page.height(), layout);
            Batch batch = new Batch(task, png, thorough);
            page.forEachBand(
                    workers,
                    "bands of " + task.shown() + " filtered",
                    band -> FilteredBand.of(page.draw(band), layout),
                    (band, filtered) -> batch.add(filtered));
            batch.flush();
            png.finish();
        });
        return List.of(new StagedPage(file, List.of()));
    }

    private static boolean mayLoseColours(PageTask task, Options options) {
        return options.get(PAGE_FORMAT) == PageFormat.PNG8 && task.layer() == PageLayer.COLOUR;
    }

    private static PixelLayout layoutFor(PageTask task, Options options) throws IOException {
        boolean mayLoseColours = mayLoseColours(task, options);
        ColourCensus census = new ColourCensus(mayLoseColours);
        task.page()
                .forEachBand(
                        task.tools().workers(),
                        "bands of " + task.shown() + " counted",
                        task.page()::draw,
                        (band, image) -> census.add(image));
        if (census.fitsAPalette()) {
            return PixelLayout.indexed(Palette.exact(census));
        }
        if (mayLoseColours) {
            return PixelLayout.indexed(Quantiser.palette(
                    census, options.get(PREMULTIPLY_ALPHA), task.page().isBled()));
        }
        return census.isOpaque() ? PixelLayout.RGB : PixelLayout.RGBA;
    }

    /** Bands wait here until there are enough to keep every thread busy. */
    private static final class Batch {
        private final PageTask task;
        private final PngWriter png;
        private final boolean thorough;
        private final List<FilteredBand> waiting = new ArrayList<>();
        private @Nullable FilteredBand previous;

        Batch(PageTask task, PngWriter png, boolean thorough) {
            this.task = task;
            this.png = png;
            this.thorough = thorough;
        }

        void add(FilteredBand band) throws IOException {
            previous = previous == null ? band : band.after(previous);
            waiting.add(previous);
            if (waiting.size() >= BANDS_PER_THREAD * threads()) {
                flush();
            }
        }

        private int threads() {
            long bytes = WORK_PER_BYTE * Image.bytes(Math.min(task.page().width(), 2048), Band.ROWS) / 2;
            return Math.min(task.tools().workers().threads(), task.page().tasksAtOnce(bytes));
        }

        void flush() throws IOException {
            String what = "bands of " + task.shown() + " compressed";
            for (EncodedBand band :
                    task.tools().workers().map(what, waiting, threads(), band -> band.compress(thorough))) {
                png.append(band);
            }
            waiting.clear();
        }
    }
}
