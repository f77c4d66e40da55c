package dev.spriteatlas.format.source.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sizes, encodings, entities and limits. */
class SvgFileTest extends InSvgProject {
    private static final String RED_FILE = "<svg width='1' height='1'><rect width='1' height='1' fill='red'/></svg>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                         | x='350' y='160' width='10' height='20'          | 350 | 160 | 360 | 180
            width='100%' height='100%' | x='-4' y='-2' width='10' height='20'            | 0   | 0   | 10  | 20
            height='30'                | x='2' y='2' width='10' height='20'              | 2   | 2   | 12  | 30
            ""                         | x='1' y='1' width='8' height='18' stroke='red' stroke-width='2' | 0 | 0 | 10 | 20
            """)
    void withoutASizeTheOriginAndTheWholeDrawingAreKept(String root, String rect, int x, int y, int width, int height)
            throws Exception {
        add(root, "<rect fill='red' " + rect + "/>");

        Art.assertSame(sprite(), Art.placed(Art.solid(10, 20, Art.RED), x, y, width, height), rect);
    }

    @Test
    void animatesRoundingAddsNoRowOfPixels() throws Exception {
        add("", "<path fill='red' d='M-0.05 0L4.05 0 4.05 2.05 -0.05 2.05'/>");

        Art.assertSame(sprite(), Art.solid(4, 2, Art.RED), "a");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-8, false",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "ISO-8859-1, false",
        "windows-1252, false"
    })
    void aFileIsReadInItsEncodingAndWithWindowsLineEnds(String encoding, boolean byteOrderMark) throws Exception {
        String text = """
                <?xml version="1.0" encoding="ENCODING"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">
                <style>
                .caf\u00e9 { fill: red }
                </style>
                <path class="caf&#233;" d="M0 0
                h1v1H0"/></svg>
                """.replace("ENCODING", encoding).replace("\n", "\r\n");
        project.add("a.svg", ((byteOrderMark ? "\ufeff" : "") + text).getBytes(Charset.forName(encoding)));

        Art.assertSame(sprite(), Art.solid(1, 1, Art.RED), encoding);
    }

    @Test
    void illustratorsEntitiesAreExpandedAndItsDtdIsNotRead() throws Exception {
        Files.createDirectories(project.base);
        String dtd = Files.writeString(project.base.resolve("svg11.dtd"), "no DTD at all")
                .toUri()
                .toString();
        project.add("a.svg", """
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "ADDRESS" [
                  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
                  <!ENTITY st0 "fill:#FF0000;">
                ]>
                <svg xmlns="&ns_svg;" width="1" height="1"><rect style="&st0;" width="1" height="1"/></svg>""".replace("ADDRESS", dtd));

        Art.assertSame(sprite(), Art.solid(1, 1, Art.RED), "a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<!ENTITY outer SYSTEM 'ADDRESS'>", "<!ENTITY % outer SYSTEM 'ADDRESS'> %outer;"})
    void anOuterEntityIsRefusedUnread(String declaration) throws Exception {
        Files.createDirectories(project.base);
        String address = Files.writeString(project.base.resolve("outer.txt"), "<broken")
                .toUri()
                .toString();
        project.add("a.svg", "<!DOCTYPE svg [" + declaration.replace("ADDRESS", address) + "]>" + RED_FILE);

        assertThat(project.failure()).contains("a.svg:1", "outer.txt", "nothing outside the file is read");
    }

    @Test
    void entitiesOfEntitiesAreBounded() throws Exception {
        StringBuilder entities = new StringBuilder("<!ENTITY e0 'text'>");
        for (int i = 1; i <= 9; i++) {
            entities.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
        }
        project.add("a.svg", "<!DOCTYPE svg [" + entities + "]><svg><desc>&e9;</desc></svg>");

        assertThat(project.failure()).contains("a.svg", "its XML entities are used more than 200000 times");
    }

    @Test
    void aFileThatEndsInItsDoctypeSaysSo() throws Exception {
        project.add("a.svg", "<!DOCTYPE svg [\n<!ENTITY ns 'http://");

        assertThat(project.failure()).contains("a.svg", "it ends inside its DOCTYPE");
    }

    @Test
    void aCopyOfItselfIsRefusedAsACycle() throws Exception {
        add("", "<g id='a'><use href='#b'/></g>\n<g id='b'><use href='#a'/></g>");

        assertThat(project.failure()).contains("a.svg:3", "<use> of #a", "a cycle");
    }

    @Test
    void nestingIsDrawnUpToItsLimitAndThenRefusedWithTheReason() throws Exception {
        assertRow(nested(255), "000000ff");

        add("", nested(256));
        assertThat(project.failure()).contains("a.svg:2", "nested more than 256 deep; ungroup");
    }

    private static String nested(int groups) {
        return "<g transform='scale(1)' style='isolation:isolate'>".repeat(groups) + "<rect width='1' height='1'/>"
                + "</g>".repeat(groups);
    }
}
