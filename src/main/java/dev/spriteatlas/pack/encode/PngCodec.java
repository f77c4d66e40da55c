package dev.spriteatlas.pack.encode;

import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;

import dev.spriteatlas.format.page.png.BandEncoder;
import dev.spriteatlas.format.page.png.EncodedBand;
import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.pack.draw.Band;
import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Writes a page as RGBA PNG, from bands that are compressed on all threads or copied out of the earlier pages. */
final class PngCodec implements PageCodec {
    /**
     * A patch holds every block that a changed sprite reaches, so small blocks make small patches. This is eight rows of a
     * page 2048 wide. With half as many, the blocks' headers add 1% to a page.
     */
    private static final int PIXELS_IN_A_BLOCK = 1 << 14;

    private final Queue<BandBuffers> idleBuffers = new ConcurrentLinkedQueue<>();

    /** What a worker uses again from band to band. */
    private static final class BandBuffers {
        final BandEncoder encoder = new BandEncoder();
        private Image canvas = new Image(0, 0);

        Image blankCanvas(Band band) {
            if (canvas.width() == band.width() && canvas.height() == band.rows()) {
                Arrays.fill(canvas.pixels(), 0);
            } else {
                canvas = new Image(band.width(), band.rows());
            }
            return canvas;
        }
    }

    @Override
    public List<FileKind> kinds(Options options, PageLayer layer) {
        boolean wanted = options.get(PAGE_FORMAT) != PageFormat.WEBP && !SmallPngCodec.isWanted(options, layer);
        return wanted ? List.of(new FileKind(".png", options.only())) : List.of();
    }

    @Override
    public List<StagedPage> encode(PageTask task, List<FileKind> kinds) throws IOException {
        Digest kindKey = kinds.get(0).options().key();
        PageImage page = task.page();
        List<EncodedFile.StoredBand> stored = new ArrayList<>();
        StagedFile file = task.tools().staging().write(out -> {
            PngWriter png = new PngWriter(out, page.width(), page.height());
            page.forEachBand(
                    task.tools().workers(),
                    "bands of " + task.shown() + " encoded",
                    band -> encode(task, band, band.key().with(kindKey)),
                    (band, encoded) -> stored.add(new EncodedFile.StoredBand(
                            band.key().with(kindKey),
                            png.append(encoded),
                            encoded.chunk().length,
                            encoded.adler(),
                            encoded.checksum())));
            png.finish();
        });
        return List.of(new StagedPage(file, stored));
    }

    private EncodedBand encode(PageTask task, Band band, Digest key) throws IOException {
        EncodedBand reused = task.earlier().band(key, band.rows());
        if (reused != null) {
            return reused;
        }
        BandBuffers buffers = Objects.requireNonNullElseGet(idleBuffers.poll(), BandBuffers::new);
        EncodedBand encoded = buffers.encoder.encode(
                task.page().draw(band, buffers.blankCanvas(band)),
                Math.max(1, PIXELS_IN_A_BLOCK / task.page().width()));
        idleBuffers.add(buffers);
        return encoded;
    }
}
