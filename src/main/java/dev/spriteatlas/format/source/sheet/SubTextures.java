package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the {@code SubTexture}s of one Starling or Sparrow sheet, with what Adobe Animate and HaxeFlixel add to them. */
final class SubTextures {
    /** Animate writes a pivot on the first frame of an animation only, and Starling gives it to the frames after that. */
    private final Map<String, Pivot> pivotsByAnimation = new HashMap<>();

    static Description.Header header(Attributes atlas, List<String> warnings) {
        return new Description.Header(
                atlas.text("imagePath"),
                atlas.line(),
                new Size(0, 0),
                false,
                Regions.scale(atlas.text("scale"), atlas.line(), warnings),
                "");
    }

    SheetRegion read(Attributes element) throws FormatException {
        boolean rotated = element.isTrue("rotated");
        boolean firstSparrow = element.has("w") && !element.has("width");
        Box packed = firstSparrow ? element.box("w", "h", rotated) : element.box("width", "height", rotated);
        Box content =
                new Box(-element.whole("frameX", 0), -element.whole("frameY", 0), packed.width(), packed.height());

        String animation = element.text("name").replaceFirst("(?<=\\D)\\d++$", "");
        if (element.has("pivotX") || element.has("pivotY")) {
            pivotsByAnimation.put(animation, element.point("pivotX", "pivotY").times(1, 1));
        }
        Shape shape = new Shape(
                element.size("frameWidth", content.x() + packed.width()),
                element.size("frameHeight", content.y() + packed.height()),
                content,
                Marks.of(pivotsByAnimation.get(animation), null, null));
        return Regions.of(
                        Regions.name(element.text("name")),
                        element.line(),
                        packed,
                        rotated ? Rotation.CW : Rotation.NONE,
                        shape)
                .flipped(element.isTrue("flipX"), element.isTrue("flipY"));
    }
}
