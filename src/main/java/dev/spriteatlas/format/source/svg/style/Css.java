package dev.spriteatlas.format.source.svg.style;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

    private final CSSOMParser parser = new CSSOMParser();
    private final Element element;
    private final Doubts doubts;

    Css(Element element, Doubts doubts) {
        this.element = element;
        this.doubts = doubts;
    }

    /** The rules of a style element, one for each selector. */
    List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        parser.setErrorHandler(this);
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

    /** The declarations of the style attribute. */
    List<Declaration> inline() {
        parser.setErrorHandler(this);
        try {
            return declarations(parser.parseStyleDeclaration(element.attribute("style")));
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
