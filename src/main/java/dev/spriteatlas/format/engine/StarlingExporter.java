package dev.spriteatlas.format.engine;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.support.names.Escaping;
import java.util.Optional;

/** Writes Starling's XML for each page. It asks for no turn, since Phaser and others that read the format ignore it. */
final class StarlingExporter implements Exporter {
    @Override
    public String id() {
        return "starling";
    }

    @Override
    public void export(AtlasView atlas, ExportFiles files) {
        for (PageView page : atlas.pages()) {
            StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas");
            attribute(out, "imagePath", page.file());
            attribute(out, "width", page.width());
            attribute(out, "height", page.height());
            out.append(">\n");
            page.sprites().forEach(sprite -> subTexture(out, sprite));
            files.write(
                    page.stem() + ".starling.xml",
                    out.append("</TextureAtlas>\n").toString());
        }
    }

    private static void subTexture(StringBuilder out, SpriteView sprite) {
        out.append("  <SubTexture");
        attribute(out, "name", sprite.name());
        attribute(out, "x", sprite.x());
        attribute(out, "y", sprite.y());
        attribute(out, "width", sprite.width());
        attribute(out, "height", sprite.height());
        if (sprite.isTrimmed()) {
            attribute(out, "frameX", -sprite.trim().left());
            attribute(out, "frameY", -sprite.trim().top());
            attribute(out, "frameWidth", sprite.fullWidth());
            attribute(out, "frameHeight", sprite.fullHeight());
        }
        sprite.pivot().ifPresent(pivot -> {
            attribute(out, "pivotX", pivot.x().toPlainString());
            attribute(out, "pivotY", pivot.y().toPlainString());
        });
        out.append("/>\n");
    }

    private static void attribute(StringBuilder out, String name, Object value) {
        out.append(' ')
                .append(name)
                .append("=\"")
                .append(Escaping.XML.apply(value.toString()))
                .append('"');
    }

    @Override
    public Optional<String> refuseName(String name) {
        return name.contains("\uFFFE") || name.contains("\uFFFF")
                ? Optional.of("has a character that XML cannot carry")
                : Optional.empty();
    }
}
