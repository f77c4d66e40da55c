package dev.spriteatlas.format.source.svg;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.svg.draw.Scene;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.SvgTree;
import dev.spriteatlas.format.source.svg.plain.PlainSvg;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Term;
import java.awt.AWTError;
import java.util.List;

/** An SVG that has been read, rewritten as plain shapes and recorded. */
final class SvgArtwork implements Artwork {
    private interface Work<T> {
        T run() throws FormatException;
    }

    private final Scene scene;
    private final Box bounds;
    private final long documentBytes;
    private final Doubts doubts;

    private SvgArtwork(Scene scene, Box bounds, long documentBytes, Doubts doubts) {
        this.scene = scene;
        this.bounds = bounds;
        this.documentBytes = documentBytes;
        this.doubts = doubts;
    }

    static Artwork open(byte[] bytes, long memory) throws FormatException {
        return attempt(() -> {
            Doubts doubts = new Doubts();
            PlainSvg plain = PlainSvg.of(new SvgTree(bytes, doubts), doubts, memory);
            SvgSize declared = SvgSize.of(plain.rootAttributes());
            Size viewport = declared.viewport();
            Scene scene = Scene.of(plain.document(), plain.cues(), viewport, doubts);
            if (declared.isComplete()) {
                return new SvgArtwork(scene, new Box(0, 0, viewport.width(), viewport.height()), plain.bytes(), doubts);
            }
            Box bounds = declared.around(scene.extent());
            // Once more, so that a background of 100% fills the size that was found.
            return new SvgArtwork(scene.inViewport(sizeOf(bounds)), bounds, plain.bytes(), doubts);
        });
    }

    private static Size sizeOf(Box box) {
        return new Size(box.width(), box.height());
    }

    @Override
    public long memory() {
        return scene.paintingBytes(bounds) + documentBytes;
    }

    @Override
    public int spriteCount() {
        return 1;
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        return DecodedSprite.of(redraw(index, new Box(0, 0, bounds.width(), bounds.height()), sizeOf(bounds)));
    }

    @Override
    public Image redraw(int index, Box part, Size target) throws FormatException {
        Box inDrawing = new Box(bounds.x() + part.x(), bounds.y() + part.y(), part.width(), part.height());
        return attempt(() -> scene.paint(inDrawing, target));
    }

    private static <T> T attempt(Work<T> work) throws FormatException {
        try {
            return work.run();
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
        return doubts.warnings();
    }

    @Override
    public boolean dependsOnJdk() {
        return true;
    }
}
