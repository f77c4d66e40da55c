package dev.spriteatlas.format.source.svg.style;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.SvgTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Decides which declarations bear on each element, and in what order. */
public final class Cascade {
    private final List<Css.Rule> rules = new ArrayList<>();

    /** Places in the list of rules. Illustrator writes thousands of classes, too many to try on every element. */
    private final Map<String, List<Integer>> rulesByClass = new HashMap<>();

    private final Map<String, List<Declaration>> inlineStyles = new HashMap<>();
    private final Map<Element, Style> stylesInPlace = new HashMap<>();
    private final Selectors selectors;
    private final Doubts doubts;

    public Cascade(SvgTree tree, Doubts doubts) {
        this.doubts = doubts;
        this.selectors = new Selectors(doubts);
        for (Element element : tree.elements()) {
            if (element.is("style") && applies(element)) {
                rules.addAll(new Css(element, doubts).rules());
            }
        }
        // The sort is stable, so of two equally specific rules the later stays later.
        rules.sort(Comparator.comparing(rule -> rule.selector().getSelectorSpecificity()));
        for (int i = 0; i < rules.size(); i++) {
            rulesByClass
                    .computeIfAbsent(Selectors.neededClass(rules.get(i).selector()), name -> new ArrayList<>())
                    .add(i);
        }
    }

    private boolean applies(Element sheet) {
        if (!List.of("", "all", "screen").contains(sheet.attribute("media"))) {
            doubts.addValue(sheet, "media", sheet.attribute("media"));
            return false;
        }
        return sheet.attribute("type").isEmpty() || sheet.attribute("type").equalsIgnoreCase("text/css");
    }

    /** The style of an element that is drawn inside another, which need not be its parent in the file. */
    public Style styleOf(Element element, Style inherited) {
        return inherited.derive(element, declarations(element), doubts);
    }

    /** The style that an element has where it stands in the file, as gradients, masks and the like have. */
    public Style styleInPlace(Element element) {
        Style style = stylesInPlace.get(element);
        if (style == null) {
            Element parent = element.parent();
            style = styleOf(element, parent == null ? Style.INITIAL : styleInPlace(parent));
            stylesInPlace.put(element, style);
        }
        return style;
    }

    /** Weakest first. */
    private List<Declaration> declarations(Element element) {
        List<Declaration> declarations = new ArrayList<>();
        element.attributes().forEach((name, value) -> {
            if (StyleProperties.isAttribute(name)) {
                declarations.add(new Declaration(name, value, false));
            }
        });
        Set<Integer> candidates = new TreeSet<>(rulesByClass.getOrDefault("", List.of()));
        Selectors.classes(element).forEach(name -> candidates.addAll(rulesByClass.getOrDefault(name, List.of())));
        for (int place : candidates) {
            if (selectors.matches(rules.get(place).selector(), element)) {
                declarations.addAll(rules.get(place).declarations());
            }
        }
        declarations.addAll(
                inlineStyles.computeIfAbsent(element.attribute("style"), text -> Css.inline(element, doubts)));
        declarations.sort(Comparator.comparing(Declaration::important));
        return declarations;
    }
}
