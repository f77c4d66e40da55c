package dev.spriteatlas.format.source.svg.style;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.htmlunit.cssparser.dom.AbstractCSSRuleImpl;
import org.htmlunit.cssparser.dom.CSSCharsetRuleImpl;
import org.htmlunit.cssparser.dom.CSSFontFaceRuleImpl;
import org.htmlunit.cssparser.dom.CSSStyleDeclarationImpl;
import org.htmlunit.cssparser.dom.CSSStyleRuleImpl;
import org.htmlunit.cssparser.parser.CSSErrorHandler;
import org.htmlunit.cssparser.parser.CSSOMParser;
import org.htmlunit.cssparser.parser.CSSParseException;
import org.htmlunit.cssparser.parser.InputSource;
import org.htmlunit.cssparser.parser.selector.Selector;

/** Parses the CSS inside one element. What cannot be parsed is skipped, as in a browser, and reported. */
final class Css implements CSSErrorHandler {
    record Rule(Selector selector, List<Declaration> declarations) {}

    /** A declaration with no string, comment, escape or priority, as editors write nearly all. */
    private static final Pattern PLAIN =
            Pattern.compile("\\G\\s*+(-?[a-z][a-z-]*+): *+((?:url|rgb)\\([\\w#.,% -]++\\)|[\\w#.,% -]++)(?:;|\\z)");

    private final CSSOMParser parser = new CSSOMParser();
    private final Element element;
    private final Doubts doubts;

    Css(Element element, Doubts doubts) {
        this.element = element;
        this.doubts = doubts;
        parser.setErrorHandler(this);
    }

    /** The rules of a style element, one for each selector. */
    List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        try (InputSource source = new InputSource(new StringReader(element.text()))) {
            for (AbstractCSSRuleImpl rule :
                    parser.parseStyleSheet(source, null).getCssRules().getRules()) {
                if (rule instanceof CSSStyleRuleImpl style) {
                    List<Declaration> declarations = declarations(style.getStyle());
                    style.getSelectors().forEach(one -> rules.add(new Rule(one, declarations)));
                } else if (!(rule instanceof CSSCharsetRuleImpl || rule instanceof CSSFontFaceRuleImpl)) {
                    doubts.add(
                            element.line(), "the CSS rule " + rule.getCssText().split("[\\s{;]", 2)[0]);
                }
            }
        } catch (IOException | RuntimeException e) {
            reportFlaw();
        }
        return rules;
    }

    /** The declarations of the style attribute. Parsing the plain ones too would take a fifth of an icon set's bake. */
    static List<Declaration> inline(Element element, Doubts doubts) {
        String text = element.attribute("style");
        List<Declaration> plain = new ArrayList<>();
        int end = 0;
        for (Matcher next = PLAIN.matcher(text); next.find(); end = next.end()) {
            plain.add(new Declaration(next.group(1), next.group(2).strip(), false));
        }
        return end == text.length() ? plain : new Css(element, doubts).parseInline(text);
    }

    private List<Declaration> parseInline(String text) {
        try {
            return declarations(parser.parseStyleDeclaration(text));
        } catch (IOException | RuntimeException e) {
            reportFlaw();
            return List.of();
        }
    }

    private static List<Declaration> declarations(CSSStyleDeclarationImpl block) {
        return block.getProperties().stream()
                .filter(property -> property.getValue() != null)
                .map(property -> new Declaration(
                        property.getName().startsWith("--")
                                ? property.getName()
                                : property.getName().toLowerCase(Locale.ROOT),
                        property.getValue().getCssText(),
                        property.isImportant()))
                .toList();
    }

    private void reportFlaw() {
        if (element.is("style")) {
            doubts.add(element.line(), "CSS that cannot be read in the <style>");
        } else {
            doubts.addValue(element, "style", element.attribute("style"));
        }
    }

    @Override
    public void warning(CSSParseException flaw) {
        reportFlaw();
    }

    @Override
    public void error(CSSParseException flaw) {
        reportFlaw();
    }

    @Override
    public void fatalError(CSSParseException flaw) {
        reportFlaw();
    }
}
