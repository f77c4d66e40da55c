package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A part of a Tiled file. Names and keys are those of the XML form, also for a file in JSON. */
public final class Element {
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d{1,12}(\\.\\d*)?|\\.\\d+)([eE](-\\d{1,3}|\\+?0*\\d))?");

    final Map<String, String> values = new HashMap<>(4);
    final List<Element> children = new ArrayList<>(0);

    /** Counts the file's elements or JSON objects, by which a {@link Changes change} finds its place again. */
    final int ordinal;

    String content = "";
    TileRuns tiles = TileRuns.NONE;

    private final String name;
    private final int line;

    Element(String name, int line, int ordinal) {
        this.name = name;
        this.line = line;
        this.ordinal = ordinal;
    }

    public String name() {
        return name;
    }

    public int line() {
        return line;
    }

    /** The text between its tags. */
    public String content() {
        return content;
    }

    /** Of a {@code chunk}. A layer of a map with a fixed size has one chunk. */
    public TileRuns tiles() {
        return tiles;
    }

    public List<Element> children() {
        return Collections.unmodifiableList(children);
    }

    public List<Element> children(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    public Optional<Element> child(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).findFirst();
    }

    /** Those of a name at any depth, with this one, in the file's order. */
    public List<Element> all(String wanted) {
        List<Element> found = new ArrayList<>();
        collect(wanted, found);
        return found;
    }

    private void collect(String wanted, List<Element> found) {
        if (name.equals(wanted)) {
            found.add(this);
        }
        children.forEach(child -> child.collect(wanted, found));
    }

    /** An object with what it takes from its template. Its own values and shape win, and its own properties come last. */
    public Element over(Element template) {
        Element merged = new Element(name, line, ordinal);
        merged.values.putAll(template.values);
        merged.values.putAll(values);
        boolean hasShape = children.stream().anyMatch(child -> !child.name.equals("properties"));
        template.children.stream()
                .filter(child -> !hasShape || child.name.equals("properties"))
                .forEach(merged.children::add);
        merged.children.addAll(children);
        return merged;
    }

    public boolean has(String key) {
        return !text(key).isEmpty();
    }

    /** Empty if there is none. */
    public String text(String key) {
        return values.getOrDefault(key, "");
    }

    /** Tiled 1.9 says {@code class} where other versions say {@code type}. */
    public String type() {
        return has("class") ? text("class") : name.equals("object") || name.equals("tile") ? text("type") : "";
    }

    public boolean flag(String key, boolean absent) {
        return has(key) ? !text(key).matches("0|false") : absent;
    }

    public double decimal(String key, double absent) throws FormatException {
        if (has(key) && !DECIMAL.matcher(text(key).strip()).matches()) {
            throw wrong(key, "a number");
        }
        return has(key) ? Double.parseDouble(text(key)) : absent;
    }

    public int whole(String key, int absent, int least, int most) throws FormatException {
        double value = decimal(key, absent);
        if (value != Math.rint(value) || value < least || value > most) {
            throw wrong(key, "a whole number from " + least + " to " + most);
        }
        return (int) value;
    }

    /** A tile's global id with its flips, in all 32 bits; 0 if there is none. */
    public int gid() throws FormatException {
        return has("gid") ? TileRuns.parseGid(text("gid"), line) : 0;
    }

    /** As 0xAARRGGBB. */
    public int colour(String key, int absent) throws FormatException {
        String hex = text(key).replaceFirst("^#", "");
        if (has(key) && !hex.matches("\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            throw wrong(key, "a colour such as #ff00ff");
        }
        return has(key) ? Integer.parseUnsignedInt(hex.length() == 6 ? "ff" + hex : hex, 16) : absent;
    }

    private FormatException wrong(String key, String expected) {
        return FormatException.atLine(
                line,
                "the " + name + (has(key) ? " has " + key + "=\"" + text(key) + "\"" : " has no " + key) + "; expected "
                        + expected);
    }
}
