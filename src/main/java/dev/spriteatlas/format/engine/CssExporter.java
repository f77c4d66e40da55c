package dev.spriteatlas.format.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.api.Insets;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.support.names.Escaping;
import java.math.BigDecimal;
import java.net.URLEncoder;

/** Writes a style sheet in which an element chooses its sprite by an attribute, since a class cannot hold every name. */
final class CssExporter implements Exporter {
    @Override
    public String id() {
        return "css";
    }

    @Override
    public void export(AtlasView atlas, ExportFiles files) {
        String atlasClass = "." + Escaping.CSS.apply(atlas.baseName().replace(' ', '-'));
        boolean pixelated = atlas.filter().equals("nearest");
        // Padding stands in for what was trimmed, and the neighbours on the page must not show in it.
        StringBuilder out = new StringBuilder(atlasClass)
                .append(" { display: inline-block; box-sizing: content-box; background-origin: content-box;")
                .append(" background-clip: content-box; background-repeat: no-repeat;")
                .append(pixelated ? " image-rendering: pixelated; }\n" : " }\n");
        for (SpriteView sprite : atlas.sprites()) {
            out.append(atlasClass)
                    .append("[data-sprite=\"")
                    .append(Escaping.CSS_STRING.apply(sprite.name()))
                    .append("\"] {");
            PageView page = atlas.pages().get(sprite.page());
            declare(out, sprite, page, atlas.scale());
            if (page.filter().equals("nearest") != pixelated) {
                out.append(" image-rendering: ").append(pixelated ? "auto;" : "pixelated;");
            }
            out.append(" }\n");
        }
        files.write(atlas.name() + ".css", out.toString());
    }

    private static void declare(StringBuilder out, SpriteView sprite, PageView page, BigDecimal scale) {
        String url = URLEncoder.encode(page.file(), UTF_8).replace("+", "%20").replace("%40", "@");
        out.append(" background-image: url(\"").append(url).append("\");");
        lengths(out, "background-position", scale, -sprite.x(), -sprite.y());
        lengths(out, "background-size", scale, page.width(), page.height());
        lengths(out, "width", scale, sprite.width());
        lengths(out, "height", scale, sprite.height());
        Insets trim = sprite.trim();
        lengths(out, "padding", scale, trim.top(), trim.right(), trim.bottom(), trim.left());
    }

    private static void lengths(StringBuilder out, String property, BigDecimal scale, int... pixels) {
        out.append(' ').append(property).append(':');
        for (int length : pixels) {
            out.append(' ')
                    .append(Decimals.logical(length, scale).toPlainString())
                    .append(length == 0 ? "" : "px");
        }
        out.append(';');
    }
}
