package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.files.Texts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * TexturePacker's JSON, as a hash, an array or several pages, with what PixiJS, Phaser and Aseprite add to it.
 * DragonBones writes Starling's fields as JSON.
 */
final class JsonDescription implements DescriptionType {
    private static final Pattern FRAME = Pattern.compile("\"frame\"\\s*:\\s*\\{");
    private static final Pattern NO_FRAMES = Pattern.compile("\"frames\"\\s*:\\s*(\\[\\s*]|\\{\\s*})");

    @Override
    public String ending() {
        return ".json";
    }

    @Override
    public boolean laterRegionWins() {
        return true;
    }

    @Override
    public boolean recognises(String start) {
        return (start.contains("\"frames\"") && FRAME.matcher(start).find())
                || start.contains("\"SubTexture\"")
                || (start.contains("\"image\"") && NO_FRAMES.matcher(start).find());
    }

    @Override
    public Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException {
        String text = Texts.decode(bytes);
        Regions.checkCount(text, FRAME);
        Node root = Node.parseJson(text);
        List<String> warnings = new ArrayList<>();
        if (root.get("SubTexture").isPresent()) {
            return new Description(List.of(dragonBones(root, faults, warnings)), List.of(), warnings);
        }
        Node meta = root.get("meta");
        List<Description.Page> pages = new ArrayList<>();
        for (Node texture : root.get("textures").children) {
            pages.add(page(header(texture, warnings), texture.get("frames"), faults));
        }
        if (pages.isEmpty()) {
            pages.add(page(header(meta, warnings), root.get("frames"), faults));
        }

        List<Node> frames = root.get("frames").children;
        if (AsepriteJson.isOne(frames) && pages.get(0).regions().size() == frames.size()) {
            return AsepriteJson.complete(pages.get(0), frames, meta, warnings);
        }
        List<String> related = meta.get("related_multi_packs").children.stream()
                .map(Node::text)
                .toList();
        return new Description(pages, animations(root, warnings), warnings, related);
    }

    private static Description.Page dragonBones(Node root, Consumer<FormatException> faults, List<String> warnings) {
        SubTextures subTextures = new SubTextures();
        List<SheetRegion> regions = new ArrayList<>();
        for (Node region : root.get("SubTexture").children) {
            try {
                regions.add(subTextures.read(attributes(region)));
            } catch (FormatException e) {
                faults.accept(e);
            }
        }
        return new Description.Page(SubTextures.header(attributes(root), warnings), regions);
    }

    private static Attributes attributes(Node object) {
        return new Attributes(
                "SubTexture", object.line, name -> object.get(name).text());
    }

    private static Description.Header header(Node page, List<String> warnings) throws FormatException {
        Node size = page.get("size");
        return new Description.Header(
                page.get("image").text(),
                page.line,
                size.get("w").isPresent()
                        ? new Size(size.get("w").whole(), size.get("h").whole())
                        : new Size(0, 0),
                page.get("premultipliedAlpha").isTrue(),
                Regions.scale(page.get("scale").text(), page.line, warnings),
                page.get("normalMap").text());
    }

    private static Description.Page page(Description.Header header, Node frames, Consumer<FormatException> faults)
            throws FormatException {
        if (!frames.isPresent()) {
            throw FormatException.atLine(frames.line, "it has no \"frames\" where a sheet has them");
        }
        List<SheetRegion> regions = new ArrayList<>();
        for (Node frame : frames.children) {
            try {
                regions.add(region(frame, header.scale()));
            } catch (FormatException e) {
                faults.accept(e);
            }
        }
        return new Description.Page(header, regions);
    }

    private static SheetRegion region(Node frame, Scale scale) throws FormatException {
        String name = Regions.name(frame.key.isEmpty() ? frame.get("filename").text() : frame.key);
        Box packed = frame.get("frame").box();
        // PixiJS and Phaser read the next two fields only if the frame does not say that it is untrimmed.
        boolean trimmed = !frame.get("trimmed").text().equalsIgnoreCase("false");
        Node trim = frame.get("spriteSourceSize");
        Box content = trimmed && trim.isPresent()
                ? new Box(trim.get("x").whole(), trim.get("y").whole(), packed.width(), packed.height())
                : new Box(0, 0, packed.width(), packed.height());
        Node full = frame.get("sourceSize");
        int width = trimmed && full.isPresent() ? full.get("w").whole() : content.x() + content.width();
        int height = trimmed && full.isPresent() ? full.get("h").whole() : content.y() + content.height();
        Node pivot = frame.get("anchor").isPresent() ? frame.get("anchor") : frame.get("pivot");
        Marks marks = Marks.of(
                pivot.isPresent() ? Regions.pivot(pivot.point(), width, height, pivot.line) : null,
                split(frame, width, height, scale),
                null);
        Rotation rotation = frame.get("rotated").isTrue() ? Rotation.CW : Rotation.NONE;
        SheetRegion region = Regions.of(name, frame.line, packed, rotation, new Shape(width, height, content, marks));
        return Regions.withMesh(
                region,
                frame.get("verticesUV").wholeNumbers(),
                frame.get("triangles").wholeNumbers());
    }

    private static @Nullable Borders split(Node frame, int width, int height, Scale scale) throws FormatException {
        Node borders = frame.get("borders");
        if (borders.isPresent()) {
            return new Borders(
                    pixels(borders.get("left"), scale),
                    pixels(borders.get("right"), scale),
                    pixels(borders.get("top"), scale),
                    pixels(borders.get("bottom"), scale));
        }
        Node centre = frame.get("scale9Borders");
        return centre.isPresent() ? Borders.around(centre.box(), width, height) : null;
    }

    /** PixiJS has borders at scale 1, unlike a frame's other lengths. */
    private static int pixels(Node border, Scale scale) throws FormatException {
        BigDecimal limit = BigDecimal.valueOf(Limits.SIDE);
        return Regions.rounded(
                border.decimal().multiply(scale.toDecimal()).min(limit).max(limit.negate()));
    }

    /** PixiJS's lists of frame names, with the times that our own export adds. */
    private static List<Clip> animations(Node root, List<String> warnings) throws FormatException {

        Node durations = root.get("meta").get("durations");
        List<Clip> clips = new ArrayList<>();
        for (Node animation : root.get("animations").children) {
            List<Node> times = durations.get(animation.key).children;
            List<Clip.Frame> frames = new ArrayList<>();
            for (Node frame : animation.children) {
                int millis = frames.size() < times.size()
                        ? Math.max(1, times.get(frames.size()).whole())
                        : Clip.UNSAID;
                frames.add(new Clip.Frame(new LocalName(Regions.name(frame.text()), ""), millis));
            }
            if (!frames.isEmpty() && !animation.key.isEmpty()) {
                clips.add(Clip.of(new LocalName(Regions.name(animation.key), ""), frames));
            } else {
                warnings.add(
                        "its animation \"" + animation.key + "\" is passed over, since it has no name or no frames");
            }
        }
        return clips;
    }
}
