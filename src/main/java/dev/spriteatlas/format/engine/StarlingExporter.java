package dev.spriteatlas.format.engine;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.support.names.Escaping;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes Starling's XML for each page. It asks for no turn, since Phaser and others that read the format ignore it. Starling
 * sorts frames by name, so {@code walk_1} is written as {@code walk_0001}.
 */
final class StarlingExporter implements Exporter {
    private static final int DIGITS = 4;

    @Override
    public String id() {
        return "starling";
    }

    @Override
    public void export(AtlasView atlas, ExportFiles files) {
        Map<String, String> renamed = paddedNames(atlas);
        BmFontFiles.writeForOneSprite(atlas, files, "starling");
        for (PageView page : atlas.pages()) {
            StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas");
            attribute(out, "imagePath", page.file());
            attribute(out, "width", page.width());
            attribute(out, "height", page.height());
            out.append(">\n");
            page.sprites()
                    .forEach(sprite -> subTexture(out, sprite, renamed.getOrDefault(sprite.name(), sprite.name())));
            files.write(
                    page.stem() + ".starling.xml",
                    out.append("</TextureAtlas>\n").toString());
        }
    }

    /** The animations that a game finds by the start of their frames' names, as it must where a format has no animations. */
    private static Stream<List<String>> numberedFrames(AtlasView atlas) {
        return atlas.animations().stream()
                .map(animation -> animation.frames().stream()
                        .map(frame -> frame.sprite().name())
                        .distinct()
                        .toList())
                .filter(names -> names.stream().allMatch(name -> !digitsOf(name).isEmpty()));
    }

    private static String digitsOf(String name) {
        int start = name.length();
        while (start > 0 && name.charAt(start - 1) >= '0' && name.charAt(start - 1) <= '9') {
            start--;
        }
        return name.substring(start);
    }

    private static Map<String, String> paddedNames(AtlasView atlas) {
        int width = Math.max(
                DIGITS,
                numberedFrames(atlas)
                        .flatMap(List::stream)
                        .mapToInt(name -> digitsOf(name).length())
                        .max()
                        .orElse(0));
        Set<String> taken = atlas.sprites().stream().map(SpriteView::name).collect(Collectors.toSet());
        Map<String, String> renamed = new HashMap<>();
        numberedFrames(atlas).flatMap(List::stream).forEach(name -> {
            String digits = digitsOf(name);
            String longer =
                    name.substring(0, name.length() - digits.length()) + "0".repeat(width - digits.length()) + digits;
            if (taken.add(longer)) {
                renamed.put(name, longer);
            }
        });
        return renamed;
    }

    private static void subTexture(StringBuilder out, SpriteView sprite, String name) {
        out.append("  <SubTexture");
        attribute(out, "name", name);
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
