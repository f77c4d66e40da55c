package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A part of a Tiled file. Names and keys are those of the XML form, also for a file in JSON. */
public final class Element {
    static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d{1,12}(\\.\\d*)?|\\.\\d+)([eE](-\\d{1,3}|\\+?0*\\d))?");

    final Map<String, String> values = new LinkedHashMap<>(4);
    final List<Element> children = new ArrayList<>(0);

    /** Of an element that was read from JSON, the keys whose values were no strings, and those whose values were arrays. */
    final Collection<String> literals = new ArrayList<>(0);

    final Collection<String> arrays = new ArrayList<>(0);
    String content = "";
    TileRuns tiles = TileRuns.NONE;

    private final String name;
    private final int line;
    private @Nullable Reference reference;

    /** A value that stands for another file. The path to that file depends on where the element is written. */
    public record Reference(String key, String name) {}

    public Element(String name, int line) {
        this.name = name;
        this.line = line;
    }

    /** With copies of its children, so that it can be changed while other threads read the original. */
    public Element copy() {
        return copyAs(name);
    }

    /** A {@link #copy} with another name. */
    public Element copyAs(String otherName) {
        Element copy = new Element(otherName, line);
        copy.values.putAll(values);
        children.forEach(child -> copy.children.add(child.copy()));
        copy.literals.addAll(literals);
        copy.arrays.addAll(arrays);
        copy.content = content;
        copy.tiles = tiles;
        copy.reference = reference;
        return copy;
    }

    /** A value whose text is empty removes the key. Returns this element. */
    public Element set(String key, Object value) {
        values.compute(key, (unused, old) -> value.toString().isEmpty() ? null : value.toString());
        return this;
    }

    /** Makes a value stand for the file of a name. */
    public void refer(String key, String file) {
        reference = new Reference(key, file);
    }

    public Optional<Reference> reference() {
        return Optional.ofNullable(reference);
    }

    /** Returns the child. */
    public Element add(Element child) {
        children.add(child);
        return child;
    }

    /** The one child of a name that gathers others. It is made if there is none. */
    Element holder(String wanted) {
        return child(wanted).orElseGet(() -> add(new Element(wanted, line)));
    }

    /** Its custom properties, or the members of a property that has a class. */
    public List<Element> properties() {
        List<Element> properties = new ArrayList<>(0);
        for (Element child : children) {
            if (child.name.equals("properties")) {
                properties.addAll(child.children);
            }
        }
        return properties;
    }

    /** They come first among its children, as Tiled writes them. */
    public void setProperties(Collection<Element> properties) {
        Element holder = new Element("properties", line);
        child("properties").ifPresent(old -> holder.values.putAll(old.values));
        holder.children.addAll(properties);
        children.removeIf(child -> child.name.equals("properties"));
        if (!properties.isEmpty()) {
            children.add(0, holder);
        }
    }

    /** Of a property, or of an item of a list. */
    public String propertyType() {
        return has("type") ? text("type") : "string";
    }

    String fingerprint() {
        return values + children.stream().map(Element::fingerprint).toList().toString();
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

    /** The caller may change the list. */
    public List<Element> children() {
        return children;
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
