package dev.spriteatlas.format.page.webp;

import com.luciad.imageio.webp.CompressionType;
import com.luciad.imageio.webp.WebPWrapper;
import com.luciad.imageio.webp.WebPWriteParam;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.process.ChildJvm;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The child JVM of a {@link WebpEncoder}. */
public final class WebpMain {
    private static final int DRAFT_METHOD = 0;

    /** With the effort beside them, these are cwebp's -z 1 and -z 6. */
    private static final int QUICK_METHOD = 1;

    private static final int USUAL_METHOD = 4;
    private static final float QUICK_EFFORT = 0.2f;
    private static final float USUAL_EFFORT = 0.75f;

    private WebpMain() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, ExecutionException {
        ChildJvm.haltWithParent();
        WebPWrapper.loadNativeLibrary();
        DataInputStream requests = new DataInputStream(System.in);
        Queue<FutureTask<Path>> pages = new ArrayDeque<>();
        while (requests.readBoolean()) {
            WebpJob job = WebpJob.read(requests);
            byte[] rgba = new byte[Math.toIntExact(Image.bytes(job.width(), job.height()))];
            requests.readFully(rgba);
            while (pages.size() >= job.mostAtOnce()) {
                pages.remove().get();
            }
            FutureTask<Path> page = new FutureTask<>(() -> Files.write(job.output(), encode(job, rgba)));
            pages.add(page);
            new Thread(page).start();
        }
        for (FutureTask<Path> page : pages) {
            page.get();
        }
    }

    /** The library's ImageIO writer would copy the pixels three times on their way here. */
    private static byte[] encode(WebpJob job, byte[] rgba) {
        return WebPWrapper.INSTANCE.encodeRGBA(
                settings(job).getEncoderOptions$com_github_usefulness_webp_imageio(),
                rgba,
                job.width(),
                job.height(),
                job.width() * Integer.BYTES);
    }

    private static WebPWriteParam settings(WebpJob job) {
        WebPWriteParam settings = new WebPWriteParam(Locale.ROOT);
        settings.setThreadLevel(1);
        // Or libwebp would choose the colour under transparent pixels, which bleed and premultiplied alpha depend on.
        settings.setExact(true);
        boolean thorough = job.effort() == WebpJob.Effort.THOROUGH;
        boolean draft = job.effort() == WebpJob.Effort.DRAFT;
        if (job.quality() == WebpJob.LOSSLESS) {
            float effort = thorough ? USUAL_EFFORT : QUICK_EFFORT;
            settings.setCompressionType(CompressionType.Lossless);
            settings.setCompressionQuality(draft ? 0 : effort);
            settings.setMethod(thorough ? USUAL_METHOD : QUICK_METHOD);
        } else {
            // One method whatever the compression, since another would change pixels.
            settings.setCompressionType(CompressionType.Lossy);
            settings.setCompressionQuality(job.quality() / 100f);
            settings.setMethod(USUAL_METHOD);
            settings.setUseSharpYUV(!draft);
        }
        if (draft) {
            settings.setMethod(DRAFT_METHOD);
        }
        return settings;
    }
}
