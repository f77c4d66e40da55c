package dev.spriteatlas.pack.encode;

import static dev.spriteatlas.options.PackOptions.COMPRESSION;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.QUALITY;

import dev.spriteatlas.format.page.webp.WebpEncoder;
import dev.spriteatlas.format.page.webp.WebpJob;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Compression;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.diagnostics.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has libwebp encode each page while the next are drawn. */
final class WebpCodec implements PageCodec {
    private static final int LONGEST_SIDE = 16_383;

    private @Nullable WebpEncoder encoder;

    @Override
    public List<FileKind> kinds(Options options, PageLayer layer) {
        if (options.get(PAGE_FORMAT) != PageFormat.WEBP) {
            return List.of();
        }
        return List.of(new FileKind(
                ".webp", layer == PageLayer.COLOUR ? options.only(COMPRESSION, QUALITY) : options.only(COMPRESSION)));
    }

    @Override
    public Optional<Message> refusal(int width, int height) {
        return Math.max(width, height) > LONGEST_SIDE
                ? Optional.of(Message.of("WebP allows " + LONGEST_SIDE + " pixels a side"))
                : Optional.empty();
    }

    @Override
    public boolean hasDraft(FileKind kind) {
        return true;
    }

    @Override
    public List<StagedPage> encode(PageTask task, List<FileKind> kinds) throws IOException {
        Options options = kinds.get(0).options();
        EncodingTools tools = task.tools();
        tools.log().info("Encoding " + task.shown() + " as webp");
        WebpJob.Effort usual =
                options.get(COMPRESSION) == Compression.SMALL ? WebpJob.Effort.THOROUGH : WebpJob.Effort.QUICK;
        PageImage page = task.page();
        WebpJob job = new WebpJob(
                page.width(),
                page.height(),
                task.layer() == PageLayer.COLOUR ? options.get(QUALITY).orElse(WebpJob.LOSSLESS) : WebpJob.LOSSLESS,
                tools.draft() ? WebpJob.Effort.DRAFT : usual,
                Math.min(tools.workers().threads(), page.tasksAtOnce(Image.bytes(page.width(), page.height()))),
                tools.staging().newFile());
        WebpEncoder child = encoder == null ? new WebpEncoder(tools.libraries(), tools.nativesDirectory()) : encoder;
        encoder = child;
        child.begin(job);
        page.forEachBand(
                tools.workers(),
                "bands of " + task.shown() + " drawn",
                page::draw,
                (band, image) -> child.addRows(image.toBytes()));
        return List.of(new StagedPage(() -> await(job), List.of()));
    }

    private StagedFile await(WebpJob job) throws IOException {
        if (encoder != null) {
            encoder.finish();
            close();
        }
        return StagedFile.of(job.output());
    }

    @Override
    public void close() {
        if (encoder != null) {
            encoder.close();
            encoder = null;
        }
    }
}
