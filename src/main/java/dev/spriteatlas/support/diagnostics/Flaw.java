package dev.spriteatlas.support.diagnostics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A warning about one file, which may hold for many files of a pack.
 *
 * @param place the file as messages name it, perhaps with a line
 * @param text continues a sentence that starts with the place, as in "it has no IEND chunk"
 */
public record Flaw(String place, String text) {
    private static final int MOST_SPELT_OUT = 5;

    /** A warning for each flaw, except that many of one kind give a single warning that counts them. */
    static List<Message> summarise(Collection<Flaw> flaws) {
        Map<String, List<Flaw>> byKind = new LinkedHashMap<>();
        for (Flaw flaw : flaws) {
            byKind.computeIfAbsent(flaw.kind(), unused -> new ArrayList<>()).add(flaw);
        }
        List<Message> warnings = new ArrayList<>();
        for (List<Flaw> alike : byKind.values()) {
            if (alike.size() <= MOST_SPELT_OUT) {
                alike.forEach(flaw -> warnings.add(flaw.message()));
            } else {
                List<String> others = alike.stream().skip(1).map(Flaw::place).toList();
                warnings.add(Message.of(
                        alike.get(0).message(),
                        ". Likewise in " + others.size() + " more places: " + Words.some(others)));
            }
        }
        return warnings;
    }

    /** Flaws of one kind differ only in numbers and in what they quote. */
    private String kind() {
        return text.replaceAll("\\d+|\"[^\"]*\"", "");
    }

    private Message message() {
        return Message.of(place + ": " + text);
    }
}
