package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.util.Map;

/** The template for the name of an exploded part or a sheet's region. */
public record PartName(String template) {
    private static final String FOLDER = "{folder}";
    private static final String FILE = "{file}";
    private static final String PART = "{part}";

    static PartName parse(String text) throws FormatException {
        String rest = text.replace(FOLDER, "").replace(FILE, "").replace(PART, "");
        if (!text.contains(PART) || rest.contains("{") || rest.contains("}") || !Names.isPrintable(text)) {
            throw Values.unexpected(text, "text with {part}, and perhaps {folder} and {file}, such as {file}-{part}");
        }
        return new PartName(Names.normalize(text));
    }

    /** Takes the name that the whole file would have. Where that has no folder, the slash beside it is left out too. */
    public String fill(String fileName, String part) {
        int slash = fileName.lastIndexOf('/');
        String pattern = slash < 0 ? template.replace(FOLDER + "/", "").replace("/" + FOLDER, "") : template;
        Map<String, String> values = Map.of(
                FOLDER, fileName.substring(0, Math.max(0, slash)), FILE, fileName.substring(slash + 1), PART, part);
        // In one pass, since a name may itself hold braces.
        StringBuilder name = new StringBuilder();
        int at = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', at)) {
            int end = pattern.indexOf('}', open) + 1;
            name.append(pattern, at, open).append(values.get(pattern.substring(open, end)));
            at = end;
        }
        return name.append(pattern, at, pattern.length()).toString();
    }
}
