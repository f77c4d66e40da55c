package dev.spriteatlas.pack.encode;

import static dev.spriteatlas.options.PackOptions.COMPRESSION;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.QUALITY;

import dev.spriteatlas.format.page.webp.WebpJob;
import dev.spriteatlas.options.Compression;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.diagnostics.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** Has libwebp encode a page, in a child JVM. */
final class WebpCodec implements PageCodec {
    private static final int LONGEST_SIDE = 16_383;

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
        WebpJob job = new WebpJob(
                RawPage.write(task),
                task.page().width(),
                task.page().height(),
                task.layer() == PageLayer.COLOUR ? options.get(QUALITY).orElse(WebpJob.LOSSLESS) : WebpJob.LOSSLESS,
                tools.draft() ? WebpJob.Effort.DRAFT : usual,
                tools.staging().newFile());
        job.runInChild(tools.libraries(), tools.nativesDirectory());
        Files.delete(job.page());
        return List.of(new StagedPage(StagedFile.of(job.output()), List.of()));
    }
}
