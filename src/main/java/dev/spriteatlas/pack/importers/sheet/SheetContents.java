package dev.spriteatlas.pack.importers.sheet;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The regions and animations of one sheet, over all its pages, with each name once. */
final class SheetContents {
    private static final Pattern FRAME_NUMBER = Pattern.compile("(\\d{1,9})\\)?$");

    private record Entry(DescriptionFile file, Description.Page page, SheetRegion region) {
        String place() {
            return file.input().shownAs() + ":" + region.line();
        }
    }

    private final IdentityHashMap<Description.Page, List<SheetRegion>> regionsByPage = new IdentityHashMap<>();
    private final Map<LocalName, Clip> clips = new LinkedHashMap<>();

    SheetContents(List<DescriptionFile> files, Findings.Builder findings) {
        Map<String, Entry> byName = new LinkedHashMap<>();
        List<String> repeated = new ArrayList<>();
        for (DescriptionFile file : files) {
            for (Description.Page page : file.content().pages()) {
                for (SheetRegion region : page.regions()) {
                    add(new Entry(file, page, region), byName, repeated);
                }
            }
            file.content().clips().forEach(clip -> clips.merge(clip.name(), clip, SheetContents::joined));
        }
        List<String> overhanging = new ArrayList<>();
        for (Entry entry : byName.values()) {
            regionsByPage
                    .computeIfAbsent(entry.page(), unused -> new ArrayList<>())
                    .add(entry.region().grown());
            if (entry.region().overhangs()) {
                overhanging.add("\"" + entry.region().name() + "\" (" + entry.place() + ")");
            }
        }
        if (!repeated.isEmpty()) {
            findings.warn(
                    "Different regions have one name, so only one of each pair is packed. Rename the other to keep it: "
                            + Words.some(repeated));
        }
        if (!overhanging.isEmpty()) {
            findings.warn(
                    "Some pixels of these regions lie outside their untrimmed size, so their sprites are made larger and may shift in an animation: "
                            + Words.some(overhanging));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two pages with equal regions are still two images.
    private static void add(Entry entry, Map<String, Entry> byName, List<String> repeated) {
        String name = entry.region().name();
        Entry earlier = byName.putIfAbsent(name, entry);
        if (earlier != null
                && !(earlier.page() == entry.page() && earlier.region().isRepeatedBy(entry.region()))) {
            boolean laterWins = entry.file().type().laterRegionWins();
            byName.put(name, laterWins ? entry : earlier);
            repeated.add("\"" + name + "\" (" + (laterWins ? entry : earlier).place() + " is packed, and line "
                    + (laterWins ? earlier : entry).region().line() + " is not)");
        }
    }

    /** Some packers list a whole animation in each file of a multipack, and others only the frames on that file's page. */
    private static Clip joined(Clip earlier, Clip later) {
        Set<LocalName> known = earlier.frames().stream().map(Clip.Frame::sprite).collect(Collectors.toSet());
        List<Clip.Frame> frames = new ArrayList<>(earlier.frames());
        later.frames().stream().filter(frame -> !known.contains(frame.sprite())).forEach(frames::add);
        if (risesInNumber(earlier)
                && risesInNumber(later)
                && stemOf(frames.get(0)).equals(stemOf(later.frames().get(0)))) {
            // A packer spreads frames over the pages by their sizes, so run_1 may be on the page after run_2.
            frames.sort(Comparator.comparing(SheetContents::numberOf));
        }
        return new Clip(earlier.name(), earlier.direction(), earlier.repeat(), frames, earlier.userData());
    }

    /** Whether the frames' names differ only in the numbers at their ends, and each number is above the one before. */
    private static boolean risesInNumber(Clip clip) {
        List<Clip.Frame> frames = clip.frames();
        return frames.stream()
                        .allMatch(frame -> numberOf(frame) >= 0 && stemOf(frame).equals(stemOf(frames.get(0))))
                && IntStream.range(1, frames.size())
                        .allMatch(i -> numberOf(frames.get(i - 1)) < numberOf(frames.get(i)));
    }

    private static String stemOf(Clip.Frame frame) {
        return FRAME_NUMBER.matcher(String.valueOf(frame.sprite().part())).replaceFirst("");
    }

    /** Negative if the name ends in no number. */
    private static int numberOf(Clip.Frame frame) {
        Matcher number = FRAME_NUMBER.matcher(String.valueOf(frame.sprite().part()));
        return number.find() ? Integer.parseInt(number.group(1)) : -1;
    }

    List<SheetRegion> regionsOn(Description.Page page) {
        return regionsByPage.getOrDefault(page, List.of());
    }

    List<Clip> clips() {
        return List.copyOf(clips.values());
    }
}
