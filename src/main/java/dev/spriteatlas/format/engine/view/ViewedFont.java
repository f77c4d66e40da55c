package dev.spriteatlas.format.engine.view;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.Insets;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.geometry.Borders;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

record ViewedFont(
        String name,
        int size,
        int lineHeight,
        int base,
        Insets padding,
        String field,
        int spread,
        List<SpriteView> sprites,
        List<FontView.Glyph> glyphs,
        List<FontView.Kerning> kernings)
        implements FontView {
    static FontView of(String name, Font font, Map<String, SpriteView> sprites) {
        Font.Metrics metrics = font.metrics();
        Borders padding = metrics.padding();
        return new ViewedFont(
                name,
                metrics.size(),
                metrics.lineHeight(),
                metrics.base(),
                new Insets(padding.left(), padding.right(), padding.top(), padding.bottom()),
                metrics.field(),
                metrics.spread(),
                IntStream.range(0, font.spriteCount())
                        .mapToObj(index -> requireNonNull(sprites.get(font.spriteName(name, index))))
                        .toList(),
                font.glyphs().stream()
                        .map(glyph -> new FontView.Glyph(
                                glyph.codePoint(),
                                glyph.sprite(),
                                glyph.box().x(),
                                glyph.box().y(),
                                glyph.box().width(),
                                glyph.box().height(),
                                glyph.left(),
                                glyph.top(),
                                glyph.advance()))
                        .toList(),
                font.kernings().stream()
                        .map(pair -> new FontView.Kerning(pair.first(), pair.next(), pair.by()))
                        .toList());
    }
}
