package dev.spriteatlas.format.page.webp;

import com.luciad.imageio.webp.CompressionType;
import com.luciad.imageio.webp.WebPImageWriterSpi;
import com.luciad.imageio.webp.WebPWriteParam;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.process.ChildJvm;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The child JVM: encodes one {@link WebpJob}. */
public final class WebpMain {
    private static final int DRAFT_METHOD = 0;

    /** With the effort beside them, these are cwebp's -z 1 and -z 6. */
    private static final int QUICK_METHOD = 1;

    private static final int USUAL_METHOD = 4;
    private static final float QUICK_EFFORT = 0.2f;
    private static final float USUAL_EFFORT = 0.75f;

    private WebpMain() {}

    public static void main(String[] arguments) throws IOException {
        ChildJvm.haltWithParent();
        WebpJob job = WebpJob.fromArguments(arguments);
        ImageWriter writer = new WebPImageWriterSpi().createWriterInstance(null);
        try (OutputStream file = Files.newOutputStream(job.output());
                ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(read(job), null, null), settings(job, (WebPWriteParam)
                    writer.getDefaultWriteParam()));
        }
    }

    private static BufferedImage read(WebpJob job) throws IOException {
        int[] pixels = Image.ofBytes(job.width(), job.height(), Files.readAllBytes(job.page()))
                .pixels();
        Arrays.setAll(pixels, i -> Integer.rotateRight(Integer.reverseBytes(pixels[i]), Byte.SIZE));
        BufferedImage image = new BufferedImage(job.width(), job.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, job.width(), job.height(), pixels);
        return image;
    }

    private static WebPWriteParam settings(WebpJob job, WebPWriteParam settings) {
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
