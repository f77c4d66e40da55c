package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.PaintParser;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.view.ViewBox;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.support.diagnostics.Words;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.StringReader;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The calls into JSVG, with all that it logs turned into doubts. */
public final class Jsvg {
    static final PaintParser PAINTS = LoaderContext.createDefault().paintParser();

    /** The plugin's own limits have been applied by now, and the plain document is deeper than its source. */
    private static final DocumentLimits NO_LIMITS =
            new DocumentLimits(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    private Jsvg() {}

    /** The lines and curves that path data stands for. */
    public static Shape outline(String pathData, Doubts doubts) {
        Path2D outline = new Path2D.Double();
        Cues cues = new Cues();
        Tag root = new Tag("svg", Map.of());
        String paint = cues.add((output, shape, stroked, viewport) -> outline.append(shape, false));
        root.add(new Tag("path", Map.of("d", pathData, "fill", paint)));
        render(load(root, cues, doubts), new Recorder(Layer.picture(1, 1), doubts), 1, 1, doubts);
        return outline;
    }

    static SVGDocument load(Tag root, Cues cues, Doubts doubts) {
        LoaderContext context = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_ALL)
                .documentLimits(NO_LIMITS)
                .paintParser(cues)
                .build();
        Set<String> complaints = new LinkedHashSet<>();
        SVGDocument document = JsvgComplaints.collecting(
                complaints::add,
                () -> new SVGLoader()
                        .load(
                                () -> ClosedXml.factory().createXMLEventReader(new StringReader(root.toXml())),
                                null,
                                context));
        if (document == null) {
            throw new IllegalArgumentException(Words.some(complaints));
        }
        complaints.forEach(doubts::add);
        return document;
    }

    static void render(SVGDocument document, Output output, double width, double height, Doubts doubts) {
        JsvgComplaints.collecting(doubts::add, () -> {
            document.renderWithPlatform(
                    NullPlatformSupport.INSTANCE, output, new ViewBox((float) width, (float) height));
            return document;
        });
    }
}
