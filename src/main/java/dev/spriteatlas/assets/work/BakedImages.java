package dev.spriteatlas.assets.work;

import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The file that each use of an image is baked into. */
public final class BakedImages {
    private static final Set<String> READ_BY_ENGINES = Set.of("png", "jpg", "jpeg");

    private final Map<String, List<Baked>> byImage = new HashMap<>();

    /**
     * One output of an image.
     *
     * @param isCopy whether the file stays as it is
     */
    public record Baked(ImageUse use, String name, boolean isCopy) {}

    /** An image with one use keeps its name, but as a PNG. With several, or if it is among those that must be kept, only a copy keeps the name. */
    BakedImages(
            Collection<ImageUse> uses, Set<String> kept, Collection<String> assetNames, Predicate<String> needsChange) {
        Map<String, Set<ImageUse>> sorted = new TreeMap<>(Names.ORDER);
        for (ImageUse use : uses) {
            sorted.computeIfAbsent(use.image(), unused -> new TreeSet<>(Comparator.comparing(ImageUse::label)))
                    .add(use);
        }
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(assetNames);
        taken.addAll(sorted.keySet());
        sorted.forEach((image, own) -> {
            List<Baked> outputs = new ArrayList<>();
            boolean hasOneUse = own.size() == 1 && !kept.contains(image);
            for (ImageUse use : own) {
                boolean isCopy = use.equals(ImageUse.whole(image, ImageUse.NO_COLOUR))
                        && READ_BY_ENGINES.contains(Names.extension(image))
                        && !needsChange.test(image);
                boolean keepsName =
                        isCopy || (hasOneUse && Names.extension(image).equals("png"));
                outputs.add(new Baked(use, keepsName ? image : freeName(use, hasOneUse, taken), isCopy));
            }
            if (kept.contains(image) && outputs.stream().noneMatch(Baked::isCopy)) {
                // Last, since a map takes the first output that fits its use.
                outputs.add(new Baked(ImageUse.whole(image, ImageUse.NO_COLOUR), image, true));
            }
            byImage.put(image, outputs);
        });
    }

    private static String freeName(ImageUse use, boolean isOnlyUse, Set<String> taken) {
        String stem = Names.withoutExtension(use.image());
        String name = stem + (isOnlyUse ? "" : "." + use.label()) + ".png";
        for (int attempt = 1; !taken.add(name); attempt++) {
            name = use.image() + "." + use.label() + (attempt == 1 ? "" : "." + attempt) + ".png";
        }
        return name;
    }

    /** Empty for an image that no map or tileset uses. */
    List<Baked> of(String image) {
        return byImage.getOrDefault(image, List.of());
    }
}
