package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An image cut into the regions that its description gives, each as it was before trimming and rotation. */
public final class SheetArtwork extends ReworkedArtwork {
    private final SheetPage page;
    private final Map<LocalName, String> frameNumbers = new HashMap<>();
    private final long largestRegion;
    private @Nullable Image sheet;

    public SheetArtwork(Artwork image, SheetPage page) throws FormatException {
        super(image);
        this.page = page;
        long pixels = 0;
        long largest = 0;
        for (SheetRegion region : page.regions()) {
            long area = (long) region.shape().fullWidth() * region.shape().fullHeight();
            pixels += area;
            largest = Math.max(largest, area);
        }
        Limits.checkSprites(page.regions().size(), pixels);
        this.largestRegion = Integer.BYTES * largest;
        for (Clip clip : page.clips()) {
            for (int i = 0; clip.name().isWholeFile() && i < clip.frames().size(); i++) {
                frameNumbers.putIfAbsent(clip.frames().get(i).sprite(), String.valueOf(i));
            }
        }
    }

    @Override
    public long memory() {
        return original.memory() + largestRegion;
    }

    @Override
    public int spriteCount() {
        return page.regions().size();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        SheetRegion region = page.regions().get(index);
        Shape shape = region.shape();
        Image whole = new Image(shape.fullWidth(), shape.fullHeight());
        if (!shape.content().isEmpty()) {
            Image onSheet = region.mesh().cut(sheet(), region.onSheet());
            Image content = region.mirroring()
                    .upright(Transforms.rotate(onSheet, region.rotation().opposite()));
            whole.paste(
                    page.premultiplied() ? Transforms.unpremultiply(content) : content,
                    shape.content().x(),
                    shape.content().y());
        }
        String label =
                frameNumbers.isEmpty() ? region.name() : frameNumbers.getOrDefault(region.localName(), region.name());
        return DecodedSprite.cut(
                region.localName(),
                whole,
                shape.marks(),
                0,
                new Origin.Cut(region.onSheet(), Origin.Kind.DESCRIBED, label));
    }

    private Image sheet() throws FormatException {
        if (sheet == null) {
            Image image = original.decode(0).image();
            List<String> outside = new ArrayList<>();
            for (SheetRegion region : page.regions()) {
                Box box = region.onSheet();
                if (!box.isEmpty() && !box.liesWithin(image.width(), image.height())) {
                    outside.add(page.description() + ":" + region.line() + " \"" + region.name() + "\" ("
                            + Words.size(box.width(), box.height()) + " at " + box.x() + "," + box.y() + ")");
                }
            }
            if (!outside.isEmpty()) {
                throw new FormatException("it is " + Words.size(image.width(), image.height()) + ", and has "
                                + Words.count(outside.size(), "region") + " outside it: " + Words.some(outside))
                        .blaming(SheetPage.BAD_DESCRIPTION);
            }
            if (page.size().width() > 0 && !page.size().equals(new Size(image.width(), image.height()))) {
                warn("it is " + Words.size(image.width(), image.height()) + ", but " + page.description()
                        + " describes an image of " + page.size() + ", so its regions may be the wrong pixels");
            }
            if (page.premultiplied()) {
                warn("it is premultiplied, so the colours of its translucent pixels come back only nearly");
            }
            sheet = image;
        }
        return sheet;
    }

    @Override
    public List<Clip> clips() {
        return page.clips();
    }
}
