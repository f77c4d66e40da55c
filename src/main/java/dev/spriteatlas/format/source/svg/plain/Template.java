package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.SvgTree;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * A gradient or pattern, with what it takes over from others through {@code href}.
 *
 * @param owner the first element of that chain to have content
 */
record Template(Map<String, String> attributes, Element owner) {
    static Template of(Element first, Source source, String... kinds) {
        Map<String, String> attributes = new HashMap<>();
        Set<Element> chain = new LinkedHashSet<>();
        Element link = first;
        while (link != null && chain.size() < SvgTree.DEPTH && chain.add(link)) {
            source.attributesInPlace(link).forEach(attributes::putIfAbsent);
            String next = link.attribute("href");
            link = next.isEmpty() ? null : source.target(link, next, kinds);
        }
        if (link != null) {
            source.doubts().add(link.line(), "a cycle of references through #" + link.attribute("id"));
        }
        Element owner = chain.stream()
                .filter(element -> element.children().stream().anyMatch(child -> !Definitions.isSilent(child)))
                .findFirst()
                .orElse(first);
        return new Template(attributes, owner);
    }
}
