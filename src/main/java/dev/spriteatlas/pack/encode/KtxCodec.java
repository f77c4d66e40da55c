package dev.spriteatlas.pack.encode;

import static dev.spriteatlas.options.PackOptions.FILTER;
import static dev.spriteatlas.options.PackOptions.GPU_CONTAINER;
import static dev.spriteatlas.options.PackOptions.GPU_FORMATS;
import static dev.spriteatlas.options.PackOptions.PREMULTIPLY_ALPHA;

import dev.spriteatlas.format.page.ktx.KtxProcess;
import dev.spriteatlas.format.page.ktx.TextureJob;
import dev.spriteatlas.graphics.atlas.GpuFormat;
import dev.spriteatlas.graphics.atlas.PageFile;
import dev.spriteatlas.graphics.atlas.Texture;
import dev.spriteatlas.graphics.image.Mipmaps;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Has a page encoded as GPU textures: BC7 in this JVM, and all the others in one child JVM, since they share most of the work. */
final class KtxCodec implements PageCodec {
    @Override
    public List<FileKind> kinds(Options options, PageLayer layer) {
        List<FileKind> kinds = new ArrayList<>();
        // They are lossy, which a normal map must not be.
        for (GpuFormat format : layer == PageLayer.COLOUR ? options.get(GPU_FORMATS) : Set.<GpuFormat>of()) {
            String name = Names.of(format);
            Options narrowed = options.only(GPU_FORMATS, GPU_CONTAINER, FILTER, PREMULTIPLY_ALPHA)
                    .with(new Setting<>(GPU_FORMATS, name, Set.of(format)));
            kinds.add(
                    new FileKind("." + name + "." + Names.of(format.container(options.get(GPU_CONTAINER))), narrowed));
        }
        return kinds;
    }

    @Override
    public Optional<Message> refusal(int width, int height) {
        return (long) width * height > Limits.IMAGE_PIXELS
                ? Optional.of(Message.of(
                        "the limit with ",
                        GPU_FORMATS,
                        " is " + Limits.IMAGE_PIXELS / Limits.MEGAPIXEL + " megapixels, such as 8192x8192"))
                : Optional.empty();
    }

    @Override
    public boolean hasDraft(FileKind kind) {
        return format(kind) != GpuFormat.BC7;
    }

    @Override
    public List<StagedPage> encode(PageTask task, List<FileKind> kinds) throws IOException, BadInputException {
        EncodingTools tools = task.tools();
        Map<GpuFormat, Path> files = new LinkedHashMap<>();
        for (FileKind kind : kinds) {
            files.put(format(kind), tools.staging().newFile());
        }
        tools.log()
                .info("Encoding " + task.shown() + " as "
                        + Words.some(files.keySet().stream().map(Names::of).toList()));
        Options options = kinds.get(0).options();
        Map<GpuFormat, Path> forLibktx = new LinkedHashMap<>(files);
        Path bc7 = forLibktx.remove(GpuFormat.BC7);
        if (bc7 != null) {
            new Bc7Page(task, options.get(GPU_CONTAINER), levels(task.page(), options), options.get(PREMULTIPLY_ALPHA))
                    .write(bc7);
        }
        if (!forLibktx.isEmpty()) {
            runLibktx(task, options, forLibktx);
        }
        List<StagedPage> staged = new ArrayList<>();
        for (Path file : files.values()) {
            staged.add(new StagedPage(StagedFile.of(file), List.of()));
        }
        return staged;
    }

    private static void runLibktx(PageTask task, Options options, Map<GpuFormat, Path> files)
            throws IOException, BadInputException {
        EncodingTools tools = task.tools();
        TextureJob job = new TextureJob(
                RawPage.write(task),
                task.page().width(),
                task.page().height(),
                options.get(GPU_CONTAINER),
                levels(task.page(), options),
                options.get(PREMULTIPLY_ALPHA),
                tools.workers().threads(),
                tools.draft(),
                files);
        KtxProcess.encode(job, tools.libraries(), tools.nativesDirectory());
        Files.delete(job.page());
    }

    private static GpuFormat format(FileKind kind) {
        return kind.options().get(GPU_FORMATS).iterator().next();
    }

    private static int levels(PageImage page, Options options) {
        return options.get(FILTER).hasMipmaps() ? Mipmaps.levels(page.width(), page.height()) : 1;
    }

    @Override
    public PageFile describe(PageTask task, FileKind kind, String file, Digest content) {
        Options options = kind.options();
        return new Texture(
                file,
                task.index(),
                format(kind),
                format(kind).container(options.get(GPU_CONTAINER)),
                levels(task.page(), options),
                content);
    }
}
