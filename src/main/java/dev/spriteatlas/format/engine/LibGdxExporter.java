package dev.spriteatlas.format.engine;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.api.AnimationView;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.FrameView;
import dev.spriteatlas.api.Insets;
import dev.spriteatlas.api.PageView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.api.Turn;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes libGDX's {@code .atlas}: each sprite under its full name, and each animation again as indexed regions. */
final class LibGdxExporter implements Exporter {
    @Override
    public String id() {
        return "libgdx";
    }

    @Override
    public Turn turn() {
        return Turn.COUNTER_CLOCKWISE;
    }

    @Override
    public void export(AtlasView atlas, ExportFiles files) throws ExportRefusal {
        Map<String, String> stills = renamedStills(atlas);
        Map<String, List<String>> forSkins = SkinRegions.of(atlas, stills);
        List<StringBuilder> regions = regionsByPage(atlas, stills, forSkins);
        files.write(atlas.name() + ".atlas", text(atlas, PageView::minFilter, PageView::file, regions));
        atlas.pages().get(0).textures().forEach((format, file) -> {
            // libGDX reads version 1 of KTX only.
            if (file.endsWith(".ktx")) {
                Function<PageView, String> texture = page -> page.textures().getOrDefault(format, page.file());
                files.write(
                        atlas.name() + "." + format + ".atlas",
                        text(atlas, LibGdxExporter::minFilterOfKtx, texture, regions));
            }
        });
        atlas.fonts()
                .forEach(font -> files.write(
                        BmFontFiles.stem(atlas, font) + ".fnt",
                        BmFontFiles.forLibGdx(font, requireNonNull(forSkins.get(font.name())))));
        warnOfNames(atlas, stills, files);
    }

    /**
     * Given a mipmap filter, libGDX has the driver generate levels, which fails on some compressed formats and replaces the
     * baked levels on the others. It uploads the baked ones with any filter.
     */
    private static String minFilterOfKtx(PageView page) {
        return page.minFilter().matches("(MipMap)?Nearest.*") ? "Nearest" : "Linear";
    }

    private static String text(
            AtlasView atlas,
            Function<PageView, String> minFilter,
            Function<PageView, String> image,
            List<StringBuilder> regions) {
        StringJoiner pages = new StringJoiner("\n");
        for (PageView page : atlas.pages()) {
            StringBuilder out = new StringBuilder(image.apply(page)).append('\n');
            field(out, "size", page.width(), page.height());
            field(out, "format", "RGBA8888");
            field(out, "filter", minFilter.apply(page), page.magFilter());
            field(out, "repeat", "none");
            if (atlas.premultiplied() && !page.holdsFields()) {
                field(out, "pma", true);
            }
            pages.add(out.append(regions.get(page.index())));
        }
        return pages.toString();
    }

    /** New names for the sprites that are named like an animation, since findRegions would give them among its frames. */
    private static Map<String, String> renamedStills(AtlasView atlas) {
        Set<String> sprites = atlas.sprites().stream().map(SpriteView::name).collect(Collectors.toSet());
        Set<String> taken = new HashSet<>(sprites);
        atlas.animations().forEach(animation -> taken.add(animation.name()));
        Map<String, String> renamed = new LinkedHashMap<>();
        for (AnimationView animation : atlas.animations()) {
            if (sprites.contains(animation.name())) {
                String name = animation.name() + "-still";
                for (int number = 2; !taken.add(name); number++) {
                    name = animation.name() + "-still" + number;
                }
                renamed.put(animation.name(), name);
            }
        }
        return renamed;
    }

    private static List<StringBuilder> regionsByPage(
            AtlasView atlas, Map<String, String> stills, Map<String, List<String>> forSkins) {
        List<StringBuilder> pages =
                Stream.generate(StringBuilder::new).limit(atlas.pages().size()).toList();
        Map<String, FontView> fonts = new HashMap<>();
        atlas.fonts().forEach(font -> font.sprites().forEach(sprite -> fonts.put(sprite.name(), font)));
        for (SpriteView sprite : atlas.sprites()) {
            String own = stills.getOrDefault(sprite.name(), sprite.name());
            FontView font = fonts.get(sprite.name());
            if (font == null) {
                region(pages.get(sprite.page()), own, sprite);
                continue;
            }
            List<String> names = requireNonNull(forSkins.get(font.name()));
            String forSkin = names.get(
                    font.sprites().stream().map(SpriteView::name).toList().indexOf(sprite.name()));
            for (String name : own.equals(forSkin) ? List.of(own) : List.of(own, forSkin)) {
                region(pages.get(sprite.page()), name, sprite);
                // By this, LiveAtlas knows that a BitmapFont no longer fits the region.
                field(
                        pages.get(sprite.page()),
                        "glyphs",
                        BmFontFiles.forLibGdx(font, names).hashCode());
            }
        }
        for (AnimationView animation : atlas.animations()) {
            List<FrameView> frames = animation.period();
            for (int place = 0; place < frames.size(); place++) {
                FrameView frame = frames.get(place);
                StringBuilder out = pages.get(frame.sprite().page());
                region(out, animation.name(), frame.sprite());
                field(out, "index", frame.number().orElse(place));
                field(out, "duration", frame.millis());
            }
        }
        return pages;
    }

    private static void region(StringBuilder out, String name, SpriteView sprite) {
        out.append(name).append('\n');
        field(out, "bounds", sprite.x(), sprite.y(), sprite.width(), sprite.height());
        if (sprite.isTrimmed()) {
            field(
                    out,
                    "offsets",
                    sprite.trim().left(),
                    sprite.trim().bottom(),
                    sprite.fullWidth(),
                    sprite.fullHeight());
        }
        if (sprite.turn() != Turn.NONE) {
            field(out, "rotate", true);
        }
        // libGDX looks for a pad only on a region with a split, and its own packer fills one in.
        if (sprite.split().isPresent() || sprite.pad().isPresent()) {
            borders(out, "split", sprite.split().orElse(new Insets(0, 0, 0, 0)));
        }
        sprite.pad().ifPresent(pad -> borders(out, "pad", pad));
        sprite.pivot().ifPresent(pivot -> {
            BigDecimal fromBottom = BigDecimal.valueOf(sprite.fullHeight()).subtract(pivot.y());
            field(out, "origin", whole(pivot.x()), whole(fromBottom));
        });
    }

    private static void borders(StringBuilder out, String key, Insets borders) {
        field(out, key, borders.left(), borders.right(), borders.top(), borders.bottom());
    }

    private static String whole(BigDecimal pixels) {
        return pixels.setScale(0, RoundingMode.HALF_EVEN).toPlainString();
    }

    private static void field(StringBuilder out, String key, Object... values) {
        out.append(key);
        for (int i = 0; i < values.length; i++) {
            out.append(i == 0 ? ':' : ',').append(values[i]);
        }
        out.append('\n');
    }

    @Override
    public Optional<String> refuseName(String name) {
        if (name.contains(":")) {
            return Optional.of("has a colon, which the libgdx format cannot carry");
        }
        return name.equals(name.trim())
                ? Optional.empty()
                : Optional.of("starts or ends with a space, which the libgdx format cannot carry");
    }

    @Override
    public Optional<String> refusePages(String extension) {
        return extension.equals("webp")
                ? Optional.of("has no WebP decoder; use png8, or pack a second atlas for libGDX")
                : Optional.empty();
    }

    private static void warnOfNames(AtlasView atlas, Map<String, String> stills, ExportFiles files) {
        List<String> sprites = atlas.sprites().stream().map(SpriteView::name).toList();
        List<String> animations =
                atlas.animations().stream().map(AnimationView::name).toList();
        if (!stills.isEmpty()) {
            files.warn(
                    "In libGDX, findRegions gives the frames of an animation, so a sprite of the same name has another there: "
                            + Words.some(List.copyOf(stills.values())));
        }
        List<String> foreign = Stream.concat(sprites.stream(), animations.stream())
                .filter(name -> !Names.isAscii(name))
                .toList();
        if (!foreign.isEmpty()) {
            files.warn(
                    "libGDX reads names in the JVM's default charset, so on Windows before Java 18 these non-ASCII ones need -Dfile.encoding=UTF-8: "
                            + Words.some(foreign));
        }
    }
}
