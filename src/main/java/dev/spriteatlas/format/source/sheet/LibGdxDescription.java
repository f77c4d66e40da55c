package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** libGDX's {@code .atlas}, in its legacy syntax and its compact one. Spine writes it too, for Unity with a second extension. */
record LibGdxDescription(String ending) implements DescriptionType {
    private static final Pattern NUMBERED = Pattern.compile("(.*)_(\\d{1,8})");

    /** A line without a colon, and the fields after it. */
    private record Block(String name, int line, Map<String, String> fields) {
        void add(String key, String value, int at) throws FormatException {
            if (fields.putIfAbsent(key, value) != null) {
                throw FormatException.atLine(
                        at, "\"" + name + "\" has " + key + " twice; a region's name may have no colon");
            }
        }

        /** Old files have none, or 0,0. */
        Size pageSize() throws FormatException {
            int[] size = has("size") ? numbers("size", 2) : new int[2];
            return new Size(size[0], size[1]);
        }

        boolean has(String key) {
            return fields.containsKey(key);
        }

        int[] numbers(String key, int count) throws FormatException {
            String[] parts = fields.getOrDefault(key, "").split(",", -1);
            if (!has(key) || parts.length != count) {
                throw FormatException.atLine(
                        line, "\"" + name + "\" needs " + Words.count(count, "number") + " for " + key);
            }
            int[] numbers = new int[count];
            for (int i = 0; i < count; i++) {
                numbers[i] = Regions.whole(parts[i], "in \"" + name + "\", " + key, line);
            }
            return numbers;
        }

        @Nullable
        Borders borders(String key) throws FormatException {
            int[] widths = has(key) ? numbers(key, 4) : null;
            return widths == null ? null : new Borders(widths[0], widths[1], widths[2], widths[3]);
        }
    }

    @Override
    public boolean laterRegionWins() {
        return false;
    }

    @Override
    public boolean recognises(String start) {
        return true;
    }

    @Override
    public Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException {
        List<Description.Page> pages = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        RepeatedFrames repeats = new RepeatedFrames();
        String text = Texts.decode(bytes);
        // Our own export lists the frames of an animation a second time, with a duration.
        Limits.checkSprites(count(text, "bounds:") + count(text, "xy:") - count(text, "duration:"), 0);
        List<List<Block>> written = pagesOf(text);
        numberNamesakes(written);
        for (List<Block> blocks : written) {
            List<SheetRegion> regions = new ArrayList<>();
            for (Block block : blocks.subList(1, blocks.size())) {
                try {
                    int index = block.has("index") ? block.numbers("index", 1)[0] : -1;
                    SheetRegion region = region(block, Regions.name(block.name()) + (index < 0 ? "" : "_" + index));
                    boolean repeated = index >= 0
                            && block.has("duration")
                            && repeats.add(
                                    Regions.name(block.name()),
                                    index,
                                    block.numbers("duration", 1)[0],
                                    region,
                                    pages.size());
                    if (!repeated) {
                        regions.add(region);
                        repeats.remember(region, pages.size());
                    }
                } catch (FormatException e) {
                    faults.accept(e);
                }
            }
            Block page = blocks.get(0);
            boolean premultiplied = "true".equalsIgnoreCase(page.fields().get("pma"));
            Scale scale = Regions.scale(page.fields().getOrDefault("scale", ""), page.line(), warnings);
            pages.add(new Description.Page(
                    new Description.Header(page.name(), page.line(), page.pageSize(), premultiplied, scale, ""),
                    regions));
        }

        return new Description(pages, repeats.clips(), warnings);
    }

    /** Indexes different regions that share a name and have no index, as findRegions orders them: after those with one. */
    private static void numberNamesakes(List<List<Block>> pages) {
        Map<String, List<Block>> namesakes = new HashMap<>();
        Map<String, Set<List<Object>>> places = new HashMap<>();
        Map<String, Integer> lastNumbers = new HashMap<>();
        for (List<Block> page : pages) {
            for (Block block : page.subList(1, page.size())) {
                String name = Regions.name(block.name());
                String index = block.fields().getOrDefault("index", "-1");
                if (index.equals("-1")) {
                    namesakes.computeIfAbsent(name, unused -> new ArrayList<>()).add(block);
                    places.computeIfAbsent(name, unused -> new HashSet<>())
                            .add(List.of(page.get(0).line(), Map.copyOf(block.fields())));
                }
                Matcher numbered = NUMBERED.matcher(index.equals("-1") ? name : name + "_" + index);
                if (numbered.matches()) {
                    lastNumbers.merge(numbered.group(1), Integer.parseInt(numbered.group(2)), Math::max);
                }
            }
        }
        namesakes.forEach((name, blocks) -> {
            if (places.getOrDefault(name, Set.of()).size() > 1) {
                int next = lastNumbers.getOrDefault(name, -1) + 1;
                for (Block block : blocks) {
                    block.fields().put("index", Integer.toString(next++));
                }
            }
        });
    }

    static List<LibGdxRegion> regionNames(String text) throws FormatException {
        List<LibGdxRegion> names = new ArrayList<>();
        for (List<Block> page : pagesOf(text)) {
            for (Block block : page.subList(1, page.size())) {
                names.add(new LibGdxRegion(block.name(), block.has("index") ? block.numbers("index", 1)[0] : -1));
            }
        }
        return names;
    }

    /** A blank line ends a page, and a page's first block names its image. Fields before any page are a header. */
    private static List<List<Block>> pagesOf(String text) throws FormatException {
        List<List<Block>> pages = new ArrayList<>();
        List<Block> page = new ArrayList<>();
        int number = 0;
        for (String untrimmed : text.lines().toList()) {
            number++;
            String line = untrimmed.strip();
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                page = new ArrayList<>();
            } else if (colon < 0) {
                if (page.isEmpty()) {
                    pages.add(page);
                }
                page.add(new Block(line, number, new HashMap<>()));
            } else if (!page.isEmpty()) {
                page.get(page.size() - 1)
                        .add(
                                line.substring(0, colon).strip(),
                                line.substring(colon + 1).strip(),
                                number);
            }
        }
        return pages;
    }

    private static SheetRegion region(Block block, String name) throws FormatException {
        int[] bounds =
                block.has("xy") ? joined(block.numbers("xy", 2), block.numbers("size", 2)) : block.numbers("bounds", 4);
        int[] offsets = {0, 0, bounds[2], bounds[3]};
        if (block.has("offsets")) {
            offsets = block.numbers("offsets", 4);
        } else if (block.has("orig")) {
            offsets = joined(block.has("offset") ? block.numbers("offset", 2) : new int[2], block.numbers("orig", 2));
        }
        // libGDX measures offsets and origins from the bottom.
        int fullHeight = offsets[3];
        Box content = new Box(offsets[0], fullHeight - offsets[1] - bounds[3], bounds[2], bounds[3]);
        int[] origin = block.has("origin") ? block.numbers("origin", 2) : null;
        Marks marks = Marks.of(
                origin == null ? null : Pivot.at(origin[0], (long) fullHeight - origin[1]),
                block.borders("split"),
                block.borders("pad"));
        Box packed = new Box(bounds[0], bounds[1], bounds[2], bounds[3]);
        SheetRegion region = Regions.of(
                name, block.line(), packed, rotation(block), new Shape(offsets[2], fullHeight, content, marks));
        return "180".equals(block.fields().get("rotate")) ? region.halfTurned() : region;
    }

    private static long count(String text, String field) {
        return Pattern.compile(field).matcher(text).results().count();
    }

    private static int[] joined(int[] first, int[] second) {
        return new int[] {first[0], first[1], second[0], second[1]};
    }

    private static Rotation rotation(Block block) throws FormatException {
        String degrees = block.fields().getOrDefault("rotate", "false").toLowerCase(Locale.ROOT);
        return switch (degrees) {
            case "false", "0", "180" -> Rotation.NONE;
            case "true", "90" -> Rotation.CCW;
            case "270" -> Rotation.CW;
            default ->
                throw FormatException.atLine(
                        block.line(),
                        "\"" + block.name() + "\" has rotate: " + degrees + "; expected true, false, 90, 180 or 270");
        };
    }
}
