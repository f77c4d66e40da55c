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

    /** An image with one use keeps its name, but as a PNG. With several, only a use that changes nothing keeps the name. */
    BakedImages(Collection<ImageUse> uses, Collection<String> assetNames, Predicate<String> hasSettings) {
        Map<String, Set<ImageUse>> sorted = new TreeMap<>(Names.ORDER);
        for (ImageUse use : uses) {
            sorted.computeIfAbsent(use.image(), unused -> new TreeSet<>(Comparator.comparing(ImageUse::label)))
                    .add(use);
        }
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(assetNames);
        sorted.forEach((image, own) -> {
            List<Baked> outputs = new ArrayList<>();
            for (ImageUse use : own) {
                boolean isCopy = use.equals(ImageUse.whole(image, ImageUse.NO_COLOUR))
                        && READ_BY_ENGINES.contains(Names.extension(image))
                        && !hasSettings.test(image);
                boolean keepsName =
                        isCopy || (own.size() == 1 && Names.extension(image).equals("png"));
                outputs.add(new Baked(use, keepsName ? image : freeName(use, own.size() == 1, taken), isCopy));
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
