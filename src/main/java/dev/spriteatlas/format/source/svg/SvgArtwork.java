package dev.spriteatlas.format.source.svg;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.imageio.AwtImages;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Words;
import java.awt.AWTError;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An SVG that has passed inspection. */
final class SvgArtwork implements Artwork {
    /** JSVG's own limit of 2,000 paths is below what an illustration has. This one still stops nested copies. */
    private static final DocumentLimits LIMITS =
            new DocumentLimits(4 * Limits.NESTING, DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH, 1_000_000);

    /** Masks and filters draw into buffers of the picture's size. */
    private static final int BUFFERS = 3;

    private final SvgInspection inspection;
    private final Set<String> complaints = new LinkedHashSet<>();
    private final SVGDocument document;
    private final Size size;

    SvgArtwork(byte[] bytes, SvgInspection inspection, long memory) throws FormatException {
        this.inspection = inspection;
        Limits.checkMemory("its embedded images", inspection.embeddedBytes(), memory);
        LoaderContext context = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .documentLimits(LIMITS)
                .build();
        this.document = attempt(
                () -> new SVGLoader().load(new ByteArrayInputStream(SvgRespelling.forJsvg(bytes)), null, context));
        this.size = inspection.root().size(document);
    }

    @Override
    public long memory() {
        return BUFFERS * Image.bytes(size.width(), size.height()) + inspection.embeddedBytes();
    }

    @Override
    public int spriteCount() {
        return 1;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        return DecodedSprite.of(redraw(index, new Box(0, 0, size.width(), size.height()), size));
    }

    @Override
    public Image redraw(int index, Box part, Size target) throws FormatException {
        return attempt(() -> draw(part, target));
    }

    private Image draw(Box part, Size target) {
        BufferedImage canvas = new BufferedImage(target.width(), target.height(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = canvas.createGraphics();
        try {
            graphics.setRenderingHint(
                    RenderingHints.KEY_ANTIALIASING,
                    inspection.root().hasCrispEdges()
                            ? RenderingHints.VALUE_ANTIALIAS_OFF
                            : RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.scale((double) target.width() / part.width(), (double) target.height() / part.height());
            graphics.translate(-part.x(), -part.y());
            document.renderWithPlatform(
                    NullPlatformSupport.INSTANCE, graphics, new ViewBox(size.width(), size.height()));
        } finally {
            graphics.dispose();
        }
        return AwtImages.toImage(canvas);
    }

    private <T> T attempt(Supplier<@Nullable T> work) throws FormatException {
        try {
            T result = JsvgComplaints.collecting(complaints, work);
            if (result == null) {
                throw new FormatException("the SVG cannot be drawn: " + Words.some(complaints));
            }
            return result;
        } catch (RuntimeException | StackOverflowError e) {
            throw new FormatException("the SVG cannot be drawn: " + e, e);
        } catch (AWTError | LinkageError | InternalError e) {
            throw new FormatException(
                    Message.of(
                            "Java2D cannot draw here (" + e.getMessage() + "); add -Djava.awt.headless=true to ",
                            Term.JVM_OPTIONS,
                            ", and for text install fontconfig and a font"),
                    e);
        }
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(inspection.warnings());
        if (!complaints.isEmpty()) {
            warnings.add("parts of it may not be drawn as in a browser: " + Words.some(complaints));
        }
        return warnings;
    }

    @Override
    public boolean dependsOnJdk() {
        return true;
    }
}
