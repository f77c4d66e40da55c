package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** TexturePacker's JSON, as a hash, an array or several pages, with what PixiJS, Phaser and Aseprite add to it. */
final class JsonDescription implements DescriptionType {
    private static final Pattern FRAME = Pattern.compile("\"frame\"\\s*:\\s*\\{");

    @Override
    public String extension() {
        return "json";
    }

    @Override
    public boolean recognises(String start) {
        return start.contains("\"frames\"") && FRAME.matcher(start).find();
    }

    @Override
    public Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException {
        String text = Texts.decode(bytes);
        Regions.checkCount(text, FRAME);
        JsonValue root = JsonValue.parse(text);
        JsonValue meta = root.get("meta");
        List<Description.Page> pages = new ArrayList<>();
        for (JsonValue texture : root.get("textures").children) {
            pages.add(page(texture, texture.get("frames"), faults));
        }
        if (pages.isEmpty()) {
            pages.add(page(meta, root.get("frames"), faults));
        }
        List<JsonValue> frames = root.get("frames").children;
        Description.Page first = pages.get(0);
        if (AsepriteJson.isOne(frames) && first.regions().size() == frames.size()) {
            return AsepriteJson.complete(first, frames, meta);
        }
        List<String> warnings = new ArrayList<>();
        return new Description(pages, animations(root, first, warnings), warnings);
    }

    private static Description.Page page(JsonValue header, JsonValue frames, Consumer<FormatException> faults)
            throws FormatException {
        if (frames.children.isEmpty()) {
            throw FormatException.atLine(frames.line, "it has no \"frames\" where a sheet has them");
        }
        List<SheetRegion> regions = new ArrayList<>();
        for (JsonValue frame : frames.children) {
            try {
                regions.add(region(frame));
            } catch (FormatException e) {
                faults.accept(e);
            }
        }
        JsonValue size = header.get("size");
        return new Description.Page(
                header.get("image").text(),
                header.line,
                size.get("w").isPresent()
                        ? new Size(size.get("w").whole(), size.get("h").whole())
                        : new Size(0, 0),
                header.get("premultipliedAlpha").isTrue(),
                regions);
    }

    private static SheetRegion region(JsonValue frame) throws FormatException {
        String name = Regions.name(frame.key.isEmpty() ? frame.get("filename").text() : frame.key);
        Box packed = frame.get("frame").box();
        JsonValue trim = frame.get("spriteSourceSize");
        Box content = trim.isPresent()
                ? new Box(trim.get("x").whole(), trim.get("y").whole(), packed.width(), packed.height())
                : new Box(0, 0, packed.width(), packed.height());
        JsonValue full = frame.get("sourceSize");
        int width = full.isPresent() ? full.get("w").whole() : content.x() + content.width();
        int height = full.isPresent() ? full.get("h").whole() : content.y() + content.height();
        JsonValue pivot = frame.get("anchor").isPresent() ? frame.get("anchor") : frame.get("pivot");
        Marks marks = Marks.of(
                pivot.isPresent() ? Regions.pivot(pivot.point(), width, height, pivot.line) : null,
                split(frame, width, height),
                null);
        Rotation rotation = frame.get("rotated").isTrue() ? Rotation.CW : Rotation.NONE;
        return Regions.of(name, frame.line, packed, rotation, new Shape(width, height, content, marks));
    }

    private static @Nullable Borders split(JsonValue frame, int width, int height) throws FormatException {
        JsonValue borders = frame.get("borders");
        if (borders.isPresent()) {
            return new Borders(
                    borders.get("left").whole(),
                    borders.get("right").whole(),
                    borders.get("top").whole(),
                    borders.get("bottom").whole());
        }
        JsonValue centre = frame.get("scale9Borders");
        return centre.isPresent() ? Borders.around(centre.box(), width, height) : null;
    }

    /** PixiJS's lists of frame names, with the times that our own export adds. */
    private static List<Clip> animations(JsonValue root, Description.Page page, List<String> warnings)
            throws FormatException {
        Set<String> names = page.regions().stream().map(SheetRegion::name).collect(Collectors.toSet());
        JsonValue durations = root.get("meta").get("durations");
        List<Clip> clips = new ArrayList<>();
        for (JsonValue animation : root.get("animations").children) {
            List<JsonValue> times = durations.get(animation.key).children;
            List<Clip.Frame> frames = new ArrayList<>();
            for (JsonValue frame : animation.children) {
                int millis = frames.size() < times.size()
                        ? Math.max(1, times.get(frames.size()).whole())
                        : Clip.UNSAID;
                frames.add(new Clip.Frame(new LocalName(Regions.name(frame.text()), ""), millis));
            }
            if (!frames.isEmpty()
                    && !animation.key.isEmpty()
                    && frames.stream()
                            .allMatch(frame -> names.contains(frame.sprite().part()))) {
                clips.add(Clip.of(new LocalName(Regions.name(animation.key), ""), frames));
            } else {
                warnings.add("its animation \"" + animation.key
                        + "\" is passed over, since not all its frames are in this file");
            }
        }
        return clips;
    }
}
