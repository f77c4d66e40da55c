package dev.spriteatlas.format.source.svg.style;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The CSS variables in force at an element, such as {@code --skin}. */
record Variables(Map<String, String> values) {
    static final Variables NONE = new Variables(Map.of());

    /** A use whose fallback holds no further use, so the innermost is replaced first. */
    private static final Pattern USE =
            Pattern.compile("var\\(\\s*+(--[^\\s,()]++)\\s*+(?:,((?:[^()]|(?<!var)\\([^()]*+\\))*+))?\\)");

    /** These stop variables that use themselves. What is left is no valid value, and is reported as such. */
    private static final int MOST_REPLACEMENTS = 64;

    private static final int LONGEST_VALUE = 10_000;

    Variables with(List<Declaration> declarations) {
        if (declarations.stream().noneMatch(Declaration::isVariable)) {
            return this;
        }
        Map<String, String> written = new HashMap<>(values);
        declarations.stream().filter(Declaration::isVariable).forEach(one -> written.put(one.name(), one.value()));
        Variables unresolved = new Variables(written);
        Map<String, String> resolved = new HashMap<>();
        written.forEach((name, value) -> resolved.put(name, unresolved.substitute(value)));
        return new Variables(resolved);
    }

    String substitute(String value) {
        String text = value;
        for (int i = 0; i < MOST_REPLACEMENTS && text.length() < LONGEST_VALUE && text.contains("var("); i++) {
            Matcher use = USE.matcher(text);
            String replacement = use.find() ? values.getOrDefault(use.group(1), use.group(2)) : null;
            if (replacement == null) {
                break;
            }
            text = text.substring(0, use.start()) + replacement.strip() + text.substring(use.end());
        }
        return text;
    }
}
