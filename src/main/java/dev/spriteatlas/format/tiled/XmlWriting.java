package dev.spriteatlas.format.tiled;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes Tiled's XML. It escapes no more than Tiled does, since the XML readers of some engines know no more. */
record XmlWriting(Layout layout, Writer out) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*");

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
        if (values.getOrDefault("value", "").contains("\n")) {
            content = Objects.requireNonNull(values.remove("value"));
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
                                .replace("\n", "&#10;")
                                .replace("\t", "&#9;") + "\"");
            }
        }
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
    }
}
