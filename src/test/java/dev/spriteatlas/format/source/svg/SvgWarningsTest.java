package dev.spriteatlas.format.source.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SvgWarningsTest extends InSvgProject {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <foreignObject/>                                               | <foreignObject> in line 2
            <rect><animate/></rect>                                        | <animate> in line 2
            <path d='M0 0' pathLength='3'/>                                | pathLength="3" in line 2
            <path d='M0 0z 1'/>                                            | d="M0 0z 1"
            <g transform='spin(3)'/>                                       | transform="spin(3)"
            <g fill='oklch(0.6 0.2 30)'/>                                  | fill="oklch(0.6 0.2 30)"
            <g font-size='2rem'/>                                          | font-size="2rem"
            <g style='backdrop-filter: blur(2px)'/>                        | backdrop-filter="blur(2px)"
            <style>g + rect { fill: red }</style>                          | the CSS selector g + rect
            <style>@media print { g { fill: red } }</style>                | the CSS rule @media
            <style>g { fill red }</style>                                  | CSS that cannot be read
            <use href='#gone'/>                                            | a reference to the missing "#gone"
            <mask id='m'><g mask='url(#m)'/></mask><g mask='url(#m)'/>     | a cycle of references through #m
            <filter id='f'><feTurbulence/></filter><rect width='2' height='2' filter='url(#f)'/> | <feTurbulence>
            <path d='M0 0H1e9' stroke='red' stroke-dasharray='.01'/>       | more than 100000 dashes
            """)
    void whatIsNotKnownToBeRightIsNamedAndTheRestIsDrawn(String content, String feature) throws Exception {
        add("width='4' height='4'", content + "<rect width='4' height='4' fill='blue'/>");

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("a.svg", feature, "convert the rest to paths");
        Art.assertSame(project.baked().pixels("a"), Art.solid(4, 4, Art.BLUE), content);
    }

    @Test
    void whatIsNeverDrawnGivesNoWarning() throws Exception {
        assertRow("""
                <filter id='unused'><feTurbulence/></filter>
                <g display='none'><text>notes</text><foreignObject/></g>
                <rect width='1' height='1'/>""", "000000ff");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<text y='3' font-family='No Such Face'>a</text>",
                "<g style='font-family: \"No Such Face\", sans-serif'><text y='3'>a</text></g>",
                "<text y='3'><tspan style='font: bold 12px/1.5 No Such Face'>a</tspan></text>"
            })
    void textInAFontThatTheMachineLacksIsAnError(String content) throws Exception {
        add("width='4' height='4'", content);

        assertThat(project.failure())
                .contains("a.svg:2", "its text needs the font No Such Face, which this machine lacks");
    }
}
