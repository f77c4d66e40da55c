package dev.spriteatlas.format.engine;

import dev.spriteatlas.api.AnimationView;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.FrameView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.support.names.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Names the regions by which a libGDX Skin finds each font's glyphs. For {@code fonts/title.fnt}, it takes {@code title_0},
 * {@code title_1} and so on if there is the first, and otherwise {@code title}. It knows a frame as {@code name_index}.
 */
final class SkinRegions {
    /** By each name that a Skin knows, the sprites that have it. */
    private final Map<String, Set<String>> owners = new HashMap<>();

    private final Set<String> animations = new HashSet<>();
    private final Map<String, String> fontsByFile = new HashMap<>();

    private SkinRegions(AtlasView atlas, Map<String, String> stills) {
        atlas.sprites().forEach(sprite -> add(stills.getOrDefault(sprite.name(), sprite.name()), sprite));
        for (AnimationView animation : atlas.animations()) {
            animations.add(animation.name());
            List<FrameView> frames = animation.period();
            for (int place = 0; place < frames.size(); place++) {
                FrameView frame = frames.get(place);
                add(animation.name() + "_" + frame.number().orElse(place), frame.sprite());
            }
        }
    }

    /** By the name of each font, a region's name for each of its sprites. Takes the sprites that have another name in libGDX. */
    static Map<String, List<String>> of(AtlasView atlas, Map<String, String> stills) throws ExportRefusal {
        Map<String, List<String>> names = new HashMap<>();
        if (!atlas.fonts().isEmpty()) {
            SkinRegions regions = new SkinRegions(atlas, stills);
            for (FontView font : atlas.fonts()) {
                names.put(font.name(), regions.claim(font, Names.lastPart(BmFontFiles.stem(atlas, font))));
            }
        }
        return names;
    }

    private List<String> claim(FontView font, String file) throws ExportRefusal {
        String namesake = fontsByFile.put(file, font.name());
        if (namesake != null) {
            throw refusal(font, file, "the font " + namesake);
        }
        List<SpriteView> sprites = font.sprites();
        boolean isPlain = sprites.size() == 1 && isFreeFor(file, sprites.get(0)) && !owners.containsKey(file + "_0");
        List<String> names = isPlain
                ? List.of(file)
                : IntStream.range(0, sprites.size())
                        .mapToObj(index -> file + "_" + index)
                        .toList();
        for (int i = 0; i < names.size(); i++) {
            if (!isFreeFor(names.get(i), sprites.get(i))) {
                throw refusal(font, file, names.get(i));
            }
            add(names.get(i), sprites.get(i));
        }
        return names;
    }

    private void add(String name, SpriteView sprite) {
        owners.computeIfAbsent(name, unused -> new HashSet<>()).add(sprite.name());
    }

    private boolean isFreeFor(String name, SpriteView sprite) {
        return !animations.contains(name)
                && owners.getOrDefault(name, Set.of()).stream().allMatch(sprite.name()::equals);
    }

    private static ExportRefusal refusal(FontView font, String file, String rival) {
        return new ExportRefusal("cannot tell the font " + font.name() + " from " + rival
                + ", since a Skin looks for a font's glyphs by the bare name \"" + file
                + "\". Rename one of them, or pack them into different atlases");
    }
}
