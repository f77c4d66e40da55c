package dev.spriteatlas.format.source.svg.style;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.htmlunit.cssparser.parser.condition.AttributeCondition;
import org.htmlunit.cssparser.parser.condition.Condition;
import org.htmlunit.cssparser.parser.selector.ChildSelector;
import org.htmlunit.cssparser.parser.selector.DescendantSelector;
import org.htmlunit.cssparser.parser.selector.ElementSelector;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.jspecify.annotations.Nullable;

/** Matches selectors against elements. One that it does not know matches nothing, and is reported. */
final class Selectors {
    /** A picture has no pointer and no focus. */
    private static final Set<String> NEVER = Set.of("hover", "active", "focus", "focus-visible", "visited", "target");

    private record Question(Selector selector, Element element) {}

    /** Without these, a chain such as {@code g g g g path} would try every choice of ancestors. */
    private final Map<Question, Boolean> answers = new HashMap<>();

    private final Doubts doubts;

    Selectors(Doubts doubts) {
        this.doubts = doubts;
    }

    /** A class that every matching element has, or "" if none is known. */
    static String neededClass(Selector selector) {
        return selector instanceof ElementSelector simple
                ? conditions(simple).stream()
                        .filter(condition -> condition.getConditionType() == Condition.ConditionType.CLASS_CONDITION)
                        .map(Condition::getValue)
                        .findFirst()
                        .orElse("")
                : "";
    }

    static List<String> classes(Element element) {
        return List.of(element.attribute("class").split("\\s+"));
    }

    boolean matches(Selector selector, @Nullable Element element) {
        if (element == null) {
            return false;
        } else if (selector instanceof ElementSelector simple) {
            return (simple.getLocalName() == null || element.is(simple.getLocalName()))
                    && conditions(simple).stream().allMatch(condition -> meets(condition, element));
        } else if (selector instanceof ChildSelector child) {
            return matches(child.getSimpleSelector(), element)
                    && matches(child.getAncestorSelector(), element.parent());
        } else if (selector instanceof DescendantSelector inner) {
            return matches(inner.getSimpleSelector(), element)
                    && matchesItOrAnAncestor(inner.getAncestorSelector(), element.parent());
        }
        return unknown(selector.toString());
    }

    private boolean matchesItOrAnAncestor(Selector selector, @Nullable Element element) {
        if (element == null) {
            return false;
        }
        Question question = new Question(selector, element);
        Boolean answer = answers.get(question);
        if (answer == null) {
            answer = matches(selector, element) || matchesItOrAnAncestor(selector, element.parent());
            answers.put(question, answer);
        }
        return answer;
    }

    private static List<Condition> conditions(ElementSelector selector) {
        return Objects.requireNonNullElse(selector.getConditions(), List.of());
    }

    private boolean meets(Condition condition, Element element) {
        return switch (condition.getConditionType()) {
            case ID_CONDITION -> element.attribute("id").equals(condition.getValue());
            case CLASS_CONDITION -> classes(element).contains(condition.getValue());
            case ATTRIBUTE_CONDITION -> hasAttribute((AttributeCondition) condition, element);
            case PSEUDO_CLASS_CONDITION -> isInState(condition.getValue(), element);
            default -> unknown(condition.toString());
        };
    }

    private static boolean hasAttribute(AttributeCondition condition, Element element) {
        String actual = element.attributes().get(condition.getLocalName());
        String wanted = condition.getValue();
        return actual != null
                && (wanted == null
                        || (condition.isCaseInSensitive() ? actual.equalsIgnoreCase(wanted) : actual.equals(wanted)));
    }

    private boolean isInState(String state, Element element) {
        return state.equals("root") ? element.parent() == null : !NEVER.contains(state) && unknown(":" + state);
    }

    private boolean unknown(String selector) {
        doubts.add("the CSS selector " + selector);
        return false;
    }
}
