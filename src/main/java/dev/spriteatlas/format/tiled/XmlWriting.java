package dev.spriteatlas.format.tiled;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes Tiled's XML. References to characters are hexadecimal, since libGDX reads no others. */
record XmlWriting(Layout layout, Writer out) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*");

    /** libGDX would trim it. */
    private static final Pattern SPACE_AT_AN_END = Pattern.compile("\\A\\s|\\s\\z");

    void file(Element root) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        element(root, "\n", root.flag("infinite", false));
    }

    private void element(Element given, String indent, boolean infinite) throws IOException {
        Element element = layout.standIn(given);
        Map<String, String> values = layout.valuesOf(element);
        boolean isLayer = element.name().equals("layer");
        if (isLayer) {
            values.keySet().removeAll(Set.of("encoding", "compression"));
        }
        String content = element.content;
        if (element.name().equals("property") && !element.propertyType().matches("class|list")) {
            // Always an attribute, also if it is empty or has several lines: libGDX would give null, and FXGL nothing.
            values.putIfAbsent("value", content);
            content = "";
        }
        start(element.name(), values, indent);
        if (element.children.isEmpty() && !isLayer) {
            out.write(content.isEmpty() ? "/>" : ">" + escaped(content) + "</" + element.name() + ">");
            return;
        }
        out.write('>');
        for (Element child : element.children) {
            if (!child.name().equals("chunk") && NAME.matcher(child.name()).matches()) {
                element(child, indent + " ", infinite);
            }
        }
        if (isLayer) {
            data(element, indent + " ", infinite);
        }
        out.write(indent + "</" + element.name() + ">");
    }

    private void data(Element layer, String indent, boolean infinite) throws IOException {
        boolean base64 = layout.keepsBase64(layer);
        Map<String, String> how = new LinkedHashMap<>(Map.of("encoding", base64 ? "base64" : "csv"));
        if (base64 && layer.has("compression")) {
            how.put("compression", layer.text("compression"));
        }
        start("data", how, indent);
        out.write('>');
        for (Element chunk : layer.children("chunk")) {
            if (infinite) {
                start("chunk", chunk.values, indent + " ");
                out.write('>');
            }
            out.write('\n');
            if (base64) {
                Layout.writeBase64(chunk, out);
            } else {
                Layout.writeNumbers(chunk, out, "\n");
            }
            out.write(infinite ? "\n</chunk>" : "\n");
        }
        out.write((infinite ? indent : "") + "</data>");
    }

    private void start(String name, Map<String, String> values, String indent) throws IOException {
        out.write(indent + "<" + name);
        for (Map.Entry<String, String> value : values.entrySet()) {
            if (NAME.matcher(value.getKey()).matches()) {
                out.write(" " + value.getKey() + "=\""
                        + escaped(value.getValue())
                                .replace("\"", "&quot;")
                                .replace("\n", "&#xa;")
                                .replace("\t", "&#x9;")
                        + "\"");
            }
        }
    }

    private static String escaped(String text) {
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#xd;");
        return SPACE_AT_AN_END
                .matcher(escaped)
                .replaceAll(space -> "&#x" + Integer.toHexString(space.group().charAt(0)) + ";");
    }
}
