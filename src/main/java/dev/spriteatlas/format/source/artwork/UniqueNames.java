package dev.spriteatlas.format.source.artwork;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Tells apart the tags, slices or layers of one file that share a name. */
public final class UniqueNames {
    private final String what;
    private final Set<String> given;
    private final Set<String> used = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final Consumer<String> warn;

    /** {@code what} is their kind in the plural, and {@code given} holds all their names. */
    public UniqueNames(String what, Collection<String> given, Consumer<String> warn) {
        this.what = what;
        this.given = new HashSet<>(given);
        this.warn = warn;
    }

    /** The name itself the first time, and after that with -2, -3 and so on, before any .9. */
    public String next(String name) {
        if (used.add(name)) {
            return name;
        }
        String ending = name.endsWith(NinePatch.SUFFIX) ? NinePatch.SUFFIX : "";
        String numbered;
        // A number that the artist gave to another stays with that one.
        do {
            numbered = name.substring(0, name.length() - ending.length()) + "-"
                    + (1 + lastNumbers.merge(name, 1, Integer::sum)) + ending;
        } while (given.contains(numbered));
        warn.accept("two " + what + " are named \"" + name + "\"; the later one is packed as \"" + numbered + "\"");
        return numbered;
    }
}
