package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer chunk. Its index counts all layers from the bottom, groups before their children. */
public final class Layer {
    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final int GROUP = 1;
    private static final int TILEMAP = 2;

    final int index;
    final int indexInGroup;
    final @Nullable Layer parent;
    final BlendMode blendMode;
    final int opacity;
    final long tileset;
    private final int flags;
    private final int type;
    private final int level;
    private final String name;

    Layer(Input in, Header header, List<Layer> below) throws FormatException {
        index = below.size();
        flags = in.readWord();
        type = in.readWord();
        level = in.readWord();
        in.skip(4);
        int storedMode = in.readWord();
        int storedOpacity = in.readByte();
        in.skip(3);
        name = in.readString();
        tileset = type == TILEMAP ? in.readDword() : -1;
        parent = findParent(below, level, name);
        Layer sibling = latestAtOrAbove(below, level);
        indexInGroup = sibling == null || sibling.level < level ? 0 : sibling.indexInGroup + 1;

        boolean blends = type == GROUP ? header.composesGroups() : (flags & BACKGROUND) == 0;
        blendMode = blends ? BlendMode.of(storedMode) : BlendMode.NORMAL;
        opacity = blends && header.hasLayerOpacity() ? storedOpacity : 255;
    }

    private static @Nullable Layer findParent(List<Layer> below, int level, String name) throws FormatException {
        if (level > Limits.NESTING) {
            throw new FormatException(
                    "the layer \"" + name + "\" is nested " + level + " deep; the limit is " + Limits.NESTING);
        }
        Layer parent = latestAtOrAbove(below, level - 1);
        if (level > 0 && (parent == null || parent.level != level - 1 || parent.type != GROUP)) {
            throw new FormatException(
                    "the layer \"" + name + "\" is nested " + level + " deep; expected a group before it");
        }
        return parent;
    }

    /** The layer read last, or the innermost group around it that is nested no deeper than a level. */
    private static @Nullable Layer latestAtOrAbove(List<Layer> below, int level) {
        Layer layer = below.isEmpty() ? null : below.get(below.size() - 1);
        while (layer != null && layer.level > level) {
            layer = layer.parent;
        }
        return layer;
    }

    public String name() {
        return name;
    }

    /** Its name after those of its groups, joined with slashes. */
    public String path() {
        return parent == null ? name : parent.path() + "/" + name;
    }

    /** The top-level layer that this is, or is in. */
    public Layer root() {
        return parent == null ? this : parent.root();
    }

    int level() {
        return level;
    }

    boolean isExported() {
        return (flags & VISIBLE) != 0 && (flags & REFERENCE) == 0;
    }

    boolean isBackground() {
        return (flags & BACKGROUND) != 0;
    }

    boolean isTilemap() {
        return type == TILEMAP;
    }

    boolean holdsCels() {
        return type != GROUP && type <= TILEMAP;
    }
}
