package dev.spriteatlas.format.source.svg;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SvgStyleTest extends InSvgProject {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rect { fill: lime }",
                "* { fill: lime }",
                ".a { fill: red } .a { fill: lime }",
                ".b { fill: red } .a { fill: lime }",
                ".a, .c { fill: lime } .a { stroke: none }",
                "#id { fill: lime } .a.b { fill: red }",
                ".a.b { fill: lime } .a { fill: red } .a.c { fill: red }",
                "rect { fill: lime !important } #id { fill: red }",
                "svg rect { fill: lime } svg > rect { fill: red }",
                "g > .a { fill: lime } .a { fill: red }",
                "[width='1'] { fill: lime } [rx] { fill: red }",
                ".a { fill: lime } .a:hover { fill: red }",
                ":root { --skin: lime } .a { fill: var(--skin, red) }",
                ".a { fill: var(--none, lime) }",
                "g { color: lime } .a { fill: currentColor }",
                "g { fill: lime } .a { fill: inherit }",
                "<![CDATA[ /* a comment */ .\\61 { FILL: LIME } ]]>"
            })
    void theRuleThatWinsInABrowserWins(String css) throws Exception {
        assertRow(
                "<g><rect id='id' class='a b' fill='blue' width='1' height='1'/></g><style>" + css + "</style>",
                "00ff00ff");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fill:red;fill:lime",
                "opacity: 1 ; fill: rgb(0, 255, 0) ;",
                "fill:lime !important;fill:red",
                "fill:red;/*;fill:blue;*/FILL:lime",
                "fill:lime;font-family:&quot;a;fill:red;&quot;",
                "--skin:lime;fill:var(--skin)"
            })
    void theLastDeclarationOfAStyleAttributeWinsHoweverItIsWritten(String style) throws Exception {
        assertRow("<rect style='" + style + "' width='1' height='1'/>", "00ff00ff");
    }

    @Test
    void aStyleAttributeYieldsOnlyToAnImportantRule() throws Exception {
        assertRow("""
                <style>#a { fill: red } #b { fill: blue !important }</style>
                <rect id='a' style='fill: lime' width='1' height='1'/>
                <rect id='b' style='fill: lime' x='1' width='1' height='1'/>""", "00ff00ff 0000ffff");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rgb(255 0 0 / 50%)          | ff000080
            rgba(100%, 0%, 20%, .5)     | ff003380
            hsl(120deg 100% 25%)        | 008000ff
            hsla(-60, 100%, 50%, 0.25)  | ff00ff40
            '#00f8'                     | 0000ff88
            '#10203080'                 | 10203080
            RebeccaPurple               | 663399ff
            transparent                 | 0
            """)
    void aColourIsReadInAnAttributeAndInCss(String colour, String pixel) throws Exception {
        assertRow(
                "<rect width='1' height='1' fill='" + colour + "'/>" + "<rect x='1' width='1' height='1' style='fill:"
                        + colour + "'/>",
                pixel + " " + pixel);
    }

    @Test
    void illustratorsNamesMayBeInAnyLanguage() throws Exception {
        assertRow("""
                <style>.a { fill: url(#NAME) }</style>
                <linearGradient id='NAME'><stop stop-color='red'/></linearGradient>
                <rect class='a' width='1' height='1'/><rect x='1' width='1' height='1' fill="url('#NAME')"/>""".replace("NAME", "D\u00e9grad\u00e9_\u540d\u79f0-2"), "ff0000ff ff0000ff");
    }

    @Test
    void whatInkscapeLeavesInAFileGivesNoWarning() throws Exception {
        assertRow("""
                <namedview xmlns='http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd' zoom='3'><guide/></namedview>
                <path xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' inkscape:label='a' href='#gone'
                  style="font-size:medium;-inkscape-font-specification:'Sans, Bold';text-indent:0;solid-color:#000;
                    enable-background:accumulate;marker:none;stroke-dashoffset:1e-05;fill:#f00" d='M0,0H1V1H0Z'/>""", "ff0000ff 0");
    }
}
