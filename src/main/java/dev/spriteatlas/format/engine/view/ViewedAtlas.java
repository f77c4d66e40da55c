package dev.spriteatlas.format.engine.view;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.api.AnimationView;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.FrameView;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.graphics.atlas.Filter;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.graphics.atlas.NormalMap;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.Texture;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.names.Names;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An atlas as exporters see it, which leaves the plugin's own types free to change. */
public record ViewedAtlas(
        String name,
        String baseName,
        BigDecimal scale,
        List<BigDecimal> scales,
        boolean premultiplied,
        String filter,
        List<PageView> pages,
        List<SpriteView> sprites,
        List<AnimationView> animations,
        List<FontView> fonts)
        implements AtlasView {

    private record ViewedPage(
            int index,
            String stem,
            String file,
            int width,
            int height,
            String sha256,
            Optional<String> normalMap,
            Map<String, String> textures,
            List<SpriteView> sprites,
            boolean holdsFields,
            String filter,
            String minFilter,
            String magFilter)
            implements PageView {}

    private record ViewedAnimation(
            String name, String direction, int repeat, List<FrameView> frames, List<FrameView> period, String data)
            implements AnimationView {}

    private record ViewedFrame(SpriteView sprite, int millis, OptionalInt number) implements FrameView {}

    public static AtlasView of(Atlas atlas) {
        Map<String, SpriteView> sprites = new LinkedHashMap<>();
        atlas.sprites().forEach(sprite -> sprites.put(sprite.name(), ViewedSprite.of(sprite)));
        Map<Integer, List<SpriteView>> byPage =
                sprites.values().stream().collect(Collectors.groupingBy(SpriteView::page));
        return new ViewedAtlas(
                atlas.name(),
                atlas.baseName(),
                atlas.scale().toDecimal(),
                atlas.variants().stream().map(Scale::toDecimal).toList(),
                atlas.premultiplied(),
                atlas.filter().word(),
                IntStream.range(0, atlas.pages().size())
                        .mapToObj(index -> page(atlas, index, byPage.getOrDefault(index, List.of())))
                        .toList(),
                List.copyOf(sprites.values()),
                atlas.animations().stream()
                        .map(animation -> animation(animation, sprites))
                        .toList(),
                atlas.dataOf(Font.class).entrySet().stream()
                        .map(font -> ViewedFont.of(font.getKey(), font.getValue(), sprites))
                        .toList());
    }

    private static PageView page(Atlas atlas, int index, List<SpriteView> sprites) {
        Page page = atlas.pages().get(index);
        Filter filter = atlas.filterOf(index);
        Map<String, String> textures = new LinkedHashMap<>();
        for (Texture texture : atlas.textures()) {
            if (texture.page() == index) {
                textures.put(Names.of(texture.format()), texture.file());
            }
        }
        return new ViewedPage(
                index,
                Page.stem(atlas.name(), index),
                page.file(),
                page.width(),
                page.height(),
                page.sha256().toString(),
                atlas.normalMaps().stream()
                        .filter(map -> map.page() == index)
                        .map(NormalMap::file)
                        .findFirst(),
                Collections.unmodifiableMap(textures),
                List.copyOf(sprites),
                page.holdsFields(),
                filter.word(),
                filter.min().inLibGdx(),
                filter.mag().inLibGdx());
    }

    private static AnimationView animation(Animation animation, Map<String, SpriteView> sprites) {
        return new ViewedAnimation(
                animation.name(),
                Names.of(animation.direction()),
                animation.repeat(),
                frames(animation.frames(), sprites),
                frames(animation.period(), sprites),
                animation.userData());
    }

    private static List<FrameView> frames(List<Frame> frames, Map<String, SpriteView> sprites) {
        return frames.stream()
                .<FrameView>map(frame -> new ViewedFrame(
                        requireNonNull(sprites.get(frame.sprite())),
                        frame.millis(),
                        frame.number() == Frame.UNNUMBERED ? OptionalInt.empty() : OptionalInt.of(frame.number())))
                .toList();
    }
}
