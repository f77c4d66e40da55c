package dev.spriteatlas.format.source.font;

import dev.spriteatlas.format.source.xml.ClosedXml;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.files.Texts;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;

/** One line of a BMFont text file, or what stands for it in another form. Names and keys are in lower case. */
record BmFontTag(String name, Map<String, String> values, int line) {
    private static final Pattern PAIR = Pattern.compile("(?<!\\w)(\\w++)\\s*=\\s*(?:\"([^\"]*+)\"|(\\S*+))");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,10}(\\.\\d*)?");

    interface Sink {
        void accept(BmFontTag tag) throws FormatException;
    }

    static void readAll(byte[] file, Sink sink) throws FormatException {
        // BMFont writes the name of the face, which nothing reads, in the code page of Windows.
        String text = Texts.skim(file);
        switch (BmFontForm.of(text)) {
            case BINARY -> BinaryTags.readAll(file, sink);
            case JSON -> JsonTags.readAll(text, sink);
            case XML ->
                ClosedXml.walk(file, at -> {
                    if (at.isStartElement()) {
                        sink.accept(of(at));
                    }
                    return true;
                });
            case TEXT -> readLines(text, sink);
        }
    }

    private static void readLines(String text, Sink sink) throws FormatException {
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            sink.accept(of(lines.next().strip(), number));
        }
    }

    private static BmFontTag of(XMLStreamReader element) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < element.getAttributeCount(); i++) {
            values.put(element.getAttributeLocalName(i).toLowerCase(Locale.ROOT), element.getAttributeValue(i));
        }
        return new BmFontTag(element.getLocalName().toLowerCase(Locale.ROOT), values, ClosedXml.line(element));
    }

    private static BmFontTag of(String line, int number) {
        Map<String, String> values = new HashMap<>();
        for (Matcher pair = PAIR.matcher(line); pair.find(); ) {
            values.putIfAbsent(
                    pair.group(1).toLowerCase(Locale.ROOT), pair.group(2) == null ? pair.group(3) : pair.group(2));
        }
        return new BmFontTag(line.split("\\s", 2)[0].toLowerCase(Locale.ROOT), values, number);
    }

    String text(String key) {
        return values.getOrDefault(key, "").strip();
    }

    /** Some tools write fractions of a pixel. */
    int number(String key, long least, long most) throws FormatException {
        String text = text(key);
        long value = NUMBER.matcher(text).matches() ? Math.round(Double.parseDouble(text)) : least - 1;
        if (value < least || value > most) {
            throw FormatException.atLine(
                    line,
                    name
                            + (text.isEmpty()
                                    ? " has no " + key
                                    : " has " + key + "=" + text + "; expected a number from " + least + " to "
                                            + most));
        }
        return (int) value;
    }

    /** A number of pixels, which may be negative or absent. */
    int length(String key, int absent) throws FormatException {
        return text(key).isEmpty() ? absent : number(key, -Limits.SIDE, Limits.SIDE);
    }
}
