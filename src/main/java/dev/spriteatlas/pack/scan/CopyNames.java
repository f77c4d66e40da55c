package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.PART_NAME;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells what the sprites and animations of a copy are called in the file that it was made from. */
final class CopyNames {
    private static final Pattern FRAME_NUMBER = Pattern.compile("[-_./ (]*\\d+\\)?$");

    /** Stands for any part, since no name holds it. */
    private static final String ANY_PART = "\0";

    private final Map<List<String>, SourceFile> originals = new HashMap<>();

    /** Takes each copy right after its file. */
    void addAll(List<SourceFile> sources) {
        SourceFile original = null;
        for (SourceFile source : sources) {
            if (source.shaping().copy().isEmpty()) {
                original = source;
            } else {
                originals.put(key(source), requireNonNull(original));
            }
        }
    }

    private static List<String> key(SourceFile source) {
        return List.of(source.input().path(), source.name());
    }

    /** The name as it is, and for a copy also as it is in the original. */
    List<String> of(String name, SourceFile source) {
        SourceFile original = source.shaping().copy().isEmpty() ? null : originals.get(key(source));
        if (original == null) {
            return List.of(name);
        }
        List<String> names = new ArrayList<>(List.of(name));
        String inCopy = source.nameInAtlas();
        String inOriginal = original.nameInAtlas();
        String[] aroundPart = aroundPart(source);
        int partEnd = name.lastIndexOf(aroundPart[1]);
        if (name.startsWith(aroundPart[0]) && partEnd > aroundPart[0].length()) {
            String part = name.substring(aroundPart[0].length(), partEnd);
            names.add(String.join(part, aroundPart(original)) + name.substring(partEnd + aroundPart[1].length()));
        }
        if (name.startsWith(inCopy)) {
            names.add(inOriginal + name.substring(inCopy.length()));
        } else if (name.equals(withoutNumber(inCopy))) {
            names.add(withoutNumber(inOriginal));
        }
        return names;
    }

    /** The name of the animation that a numbered file is a frame of. */
    static String withoutNumber(String name) {
        return FRAME_NUMBER.matcher(name).replaceFirst("");
    }

    /** What stands before and after the name of a region, slice or layer. */
    private static String[] aroundPart(SourceFile source) {
        return source.options()
                .get(PART_NAME)
                .fill(source.nameInAtlas(), ANY_PART)
                .split(ANY_PART, 2);
    }
}
