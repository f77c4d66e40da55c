package dev.spriteatlas.format.source.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells from the names in Aseprite's JSON which frame of which layer each region is. The order alone does not tell, since an
 * export may leave out empty frames, or hold each layer and each tag apart.
 */
final class AsepriteFrames {
    /** Aseprite's own form is {@code title (layer) #tag 3}. Any other name that ends in a number is a title and a frame. */
    private static final Pattern NAME = Pattern.compile("(.*?)(?: \\((.*)\\))?(?: #(.*) )?(\\D?)(?<!\\d)(\\d{1,9})");

    private static final int LONGEST_NAME = 300;

    /**
     * One region's place in the Aseprite file.
     *
     * @param layer empty unless the layers are exported apart
     * @param tag empty unless the tags are exported apart
     * @param number from 0, in the file or in that tag
     */
    record Place(String layer, String tag, int number) {}

    private AsepriteFrames() {}

    /** Takes the regions' names without their extensions. Where the names do not tell, the order has to. */
    static List<Place> of(List<String> names) {
        List<Matcher> parsed = new ArrayList<>();
        for (String name : names) {
            Matcher parts = NAME.matcher(name);
            if (name.length() > LONGEST_NAME
                    || !parts.matches()
                    || (!parsed.isEmpty() && !parsed.get(0).group(1).equals(parts.group(1)))) {
                return inOrder(names.size());
            }
            parsed.add(parts);
        }
        if (parsed.isEmpty() || isOfTheTitle(parsed)) {
            return inOrder(names.size());
        }
        boolean byLayer =
                parsed.stream().map(parts -> parts.group(2)).distinct().count() > 1;
        List<Place> places = new ArrayList<>();
        for (Matcher parts : parsed) {
            places.add(new Place(
                    byLayer ? requireNonNullElse(parts.group(2), "") : "",
                    requireNonNullElse(parts.group(3), ""),
                    Integer.parseInt(parts.group(5))));
        }
        // A name format of the user's own may count from 1. Aseprite's, with its space, counts from 0.
        boolean countsFromOne = !parsed.get(0).group(4).equals(" ")
                && parsed.get(0).group(3) == null
                && places.stream().allMatch(place -> place.number() > 0);
        if (countsFromOne) {
            places.replaceAll(place -> new Place(place.layer(), place.tag(), place.number() - 1));
        }
        return Set.copyOf(places).size() == places.size() ? places : inOrder(names.size());
    }

    /**
     * Whether the numbers belong to the file's title, at least in part. Aseprite gives an only frame no number, as in
     * {@code tree 3}, and the frames of {@code boss2} may be named {@code boss20}, {@code boss21} and so on.
     */
    private static boolean isOfTheTitle(List<Matcher> parsed) {
        Matcher first = parsed.get(0);
        if (first.group(3) != null) {
            return false;
        }
        return parsed.size() == 1 || (!first.group(4).equals(" ") && Integer.parseInt(first.group(5)) >= 10);
    }

    private static List<Place> inOrder(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Place("", "", number))
                .toList();
    }
}
