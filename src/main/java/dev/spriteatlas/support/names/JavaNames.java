package dev.spriteatlas.support.names;

import dev.spriteatlas.support.hash.Digest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Makes Java identifiers of any text. They are ASCII, so they depend on neither encoding nor Unicode version. */
public final class JavaNames {
    private static final Set<String> NOT_TYPE_NAMES = Set.of("var", "yield", "record", "sealed", "permits");

    private JavaNames() {}

    /** Whether a package or class can have this name. */
    public static boolean isQualifiedName(String name) {
        return Names.isAscii(name)
                && SourceVersion.isName(name)
                && !NOT_TYPE_NAMES.contains(name.substring(name.lastIndexOf('.') + 1));
    }

    /** {@code walkLeft-2} gives {@code WALK_LEFT_2}. */
    public static String constant(String name) {
        return startingWithALetter(String.join("_", words(name)).toUpperCase(Locale.ROOT));
    }

    /** {@code big-trees} gives {@code BigTrees}. One that could be a constant's name ends in an underscore. */
    public static String type(String name) {
        StringBuilder joined = new StringBuilder();
        for (String word : words(name)) {
            joined.append(word.substring(0, 1).toUpperCase(Locale.ROOT))
                    .append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        String type = startingWithALetter(joined.toString());
        return type.equals(type.toUpperCase(Locale.ROOT)) ? type + "_" : type;
    }

    /** Those of the wanted names whose {@link #constant} is also that of a taken name in the same folder. */
    public static Set<String> sharingAConstant(Set<String> wanted, List<Set<String>> taken) {
        Map<String, List<String>> byLetters = new HashMap<>();
        for (String name : wanted) {
            byLetters
                    .computeIfAbsent(lettersOf(name), unused -> new ArrayList<>())
                    .add(name);
        }
        Set<String> sharing = new HashSet<>();
        for (Set<String> names : taken) {
            for (String name : names) {
                for (String rival : byLetters.getOrDefault(lettersOf(name), List.of())) {
                    if (constant(Names.lastPart(rival)).equals(constant(Names.lastPart(name)))) {
                        sharing.add(rival);
                    }
                }
            }
        }
        return sharing;
    }

    /** Equal for names with one folder and one constant, and far quicker to find than the constant. */
    private static String lettersOf(String name) {
        String own = Names.lastPart(name);
        StringBuilder letters = new StringBuilder(Names.folder(name));
        for (char c : (Names.isAscii(own) ? own.toUpperCase(Locale.ROOT) : constant(own)).toCharArray()) {
            if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')) {
                letters.append(c);
            }
        }
        return letters.toString();
    }

    /** Tells colliding names apart by their own text alone. No other identifier has two underscores in a row. */
    public static String withSuffix(String identifier, String name) {
        return identifier + "__" + Digest.of(name).toString().substring(0, 8).toUpperCase(Locale.ROOT);
    }

    private static String startingWithALetter(String identifier) {
        return Character.isDigit(identifier.charAt(0)) ? "_" + identifier : identifier;
    }

    /** Accents are dropped. Other characters outside ASCII, and those of a name with no words, are spelt as code points. */
    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        int previous = 0;
        for (int c : Normalizer.normalize(name, Normalizer.Form.NFD)
                .codePoints()
                .filter(c -> c < 0x300 || c > 0x36F)
                .toArray()) {
            boolean plain = c < 128 && Character.isLetterOrDigit(c);
            if (!word.isEmpty() && (!plain || (Character.isUpperCase(c) && Character.isLowerCase(previous)))) {
                words.add(word.toString());
                word.setLength(0);
            }
            if (plain) {
                word.append((char) c);
            } else if (c >= 128) {
                words.add(spelt(c));
            }
            previous = c;
        }
        if (!word.isEmpty()) {
            words.add(word.toString());
        }
        if (words.isEmpty()) {
            return name.isEmpty()
                    ? List.of("unnamed")
                    : name.codePoints().mapToObj(JavaNames::spelt).toList();
        }
        return words;
    }

    private static String spelt(int codePoint) {
        return "u" + Integer.toHexString(codePoint);
    }
}
