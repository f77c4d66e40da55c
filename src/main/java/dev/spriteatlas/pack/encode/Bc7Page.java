package dev.spriteatlas.pack.encode;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.spriteatlas.format.page.bc7.Bc7Encoder;
import dev.spriteatlas.format.page.bc7.Bc7File;
import dev.spriteatlas.graphics.atlas.GpuContainer;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Mipmaps;
import dev.spriteatlas.pack.draw.Band;
import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a page as a BC7 texture, band by band on all threads. The sides of such a page are multiples of 4, so a band
 * halves twice without its neighbours. Only the third mipmap level, a sixteenth of the page, is held whole.
 */
record Bc7Page(PageTask task, GpuContainer container, int levels, boolean premultiplied) {
    private static final int BANDED_LEVELS = 2;

    /** A band's blocks for the first levels, and its pixels in the next level, if there is one. */
    private record EncodedBand(List<byte[]> blocks, Image shrunk) {}

    void write(Path path) throws IOException {
        PageImage page = task.page();
        try (SeekableByteChannel out = Files.newByteChannel(path, CREATE, WRITE)) {
            Bc7File file = new Bc7File(out, container, page.width(), page.height(), levels, premultiplied);
            Image shrunk = levels > BANDED_LEVELS
                    ? new Image(page.width() >> BANDED_LEVELS, page.height() >> BANDED_LEVELS)
                    : new Image(0, 0);
            page.forEachBand(task.tools().workers(), progress(), this::encode, (band, encoded) -> {
                for (int level = 0; level < encoded.blocks().size(); level++) {
                    file.append(level, encoded.blocks().get(level));
                }
                shrunk.paste(encoded.shrunk(), 0, band.top() >> BANDED_LEVELS);
            });
            writeSmallLevels(shrunk, file);
        } catch (IOException e) {
            throw FileErrors.naming(path, e);
        }
    }

    private EncodedBand encode(Band band) throws IOException {
        Image image = task.page().draw(band);
        List<byte[]> blocks = new ArrayList<>();
        for (int level = 0; level < Math.min(levels, BANDED_LEVELS); level++) {
            blocks.add(Bc7Encoder.encode(image, premultiplied));
            image = next(image, level);
        }
        return new EncodedBand(blocks, image);
    }

    private void writeSmallLevels(Image largest, Bc7File file) throws IOException {
        Image image = largest;
        for (int level = BANDED_LEVELS; level < levels; level++) {
            List<Box> bands = new ArrayList<>();
            for (int top = 0; top < image.height(); top += Band.ROWS) {
                bands.add(new Box(0, top, image.width(), Math.min(Band.ROWS, image.height() - top)));
            }
            Image whole = image;
            for (byte[] blocks : task.tools()
                    .workers()
                    .map(progress(), bands, band -> Bc7Encoder.encode(whole.crop(band), premultiplied))) {
                file.append(level, blocks);
            }
            image = next(image, level);
        }
    }

    /** Empty after the last level. */
    private Image next(Image image, int level) {
        return level + 1 < levels ? Mipmaps.halve(image, premultiplied) : new Image(0, 0);
    }

    private String progress() {
        return "bands of " + task.shown() + " encoded as bc7";
    }
}
