package dev.spriteatlas.format.source.svg.markup;

import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The features of one file that are not known to be drawn as a browser draws them. */
public final class Doubts {
    private static final int LONGEST_QUOTE = 60;

    /** Each feature once, with the place where it was first met. */
    private final Map<String, String> features = new LinkedHashMap<>();

    private boolean hasText;

    public synchronized void add(int line, String feature) {
        features.putIfAbsent(feature, feature + " in line " + line);
    }

    public synchronized void add(String feature) {
        features.putIfAbsent(feature, shortened(feature, 2 * LONGEST_QUOTE));
    }

    public void addElement(Element element) {
        add(element.line(), "<" + element.name() + ">");
    }

    public void addValue(Element element, String name, String value) {
        add(element.line(), name + "=\"" + shortened(value, LONGEST_QUOTE) + "\"");
    }

    public void addMissingTarget(Element from, String reference) {
        add(from.line(), "a reference to the missing \"" + shortened(reference, LONGEST_QUOTE) + "\"");
    }

    public synchronized void addText() {
        hasText = true;
    }

    public synchronized List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (hasText) {
            warnings.add(
                    "its text is drawn in this machine's fonts; convert it to paths for the same picture everywhere");
        }
        if (!features.isEmpty()) {
            warnings.add("parts of it may not be drawn as in a browser: " + Words.some(features.values())
                    + "; correct what is a mistake, and convert the rest to paths or to an embedded image");
        }
        return warnings;
    }

    private static String shortened(String text, int longest) {
        String line = Words.printable(text.replaceAll("\\s+", " "));
        return line.length() <= longest ? line : line.substring(0, longest) + "...";
    }
}
