package dev.spriteatlas.format.source.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SvgDrawingTest extends InSvgProject {
    private static final String RED_DOT = "<rect width='1' height='1' fill='red'/>";

    @Test
    void aGroupIsFadedAsOne() throws Exception {
        assertRow(
                "<g opacity='.5'><rect width='2' height='1' fill='red'/><rect x='1' width='2' height='1' fill='blue'/></g>",
                "ff000080 0000ff80 0000ff80");
    }

    @Test
    void aFillAndItsStrokeAreFadedAsOne() throws Exception {
        assertRow(
                "<rect x='1' y='-5' width='9' height='9' fill='red' stroke='blue' stroke-width='2' opacity='.5'/>",
                "0000ff80 0000ff80 ff000080");
    }

    @ParameterizedTest
    @CsvSource({"multiply, 402000ff", "screen, c0a0ffff", "difference, 0040ffff", "luminosity, c28242ff"})
    void aShapeIsBlendedWithWhatLiesBelow(String mode, String pixel) throws Exception {
        assertRow(
                "<rect width='1' height='1' fill='#804000'/><rect width='2' height='1' fill='#8080ff' style='mix-blend-mode:"
                        + mode + "'/>",
                pixel + " 8080ffff");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<path d='M01 0h1v1h-1z'/>",
                "<path d='m1-0 1e0.0V1H.1e1'/>",
                "<polygon points='1,0 2,1e-9 2 1,1,1'/>",
                "<rect width='1' height='1' transform='matrix(1 1.5e-5 -1.5E-5 1 1 0)'/>",
                "<rect width='1' height='1' transform='translate(2) scale(-1,1)'/>",
                "<rect x='.5em' width='.5em' height='100%' font-size='2'/>",
                "<symbol id='s' viewBox='0 0 5 5'><rect width='9' height='9'/></symbol><use href='#s' x='1' width='1' height='1'/>",
                "<rect x='.8' width='1.4' height='1' style='shape-rendering: crispEdges'/>",
                "<switch><foreignObject requiredExtensions='ai'/><rect x='1' width='1' height='1'/><rect width='3' height='1'/></switch>"
            })
    void eachOfTheseFillsTheMiddlePixel(String content) throws Exception {
        assertRow(content, "0 000000ff 0");
    }

    @Test
    void aGradientIsSampledAtTheCentresOfPixels() throws Exception {
        assertRow("""
                <linearGradient id='stops'><stop stop-color='#000'/><stop offset='100%' style='stop-color:#f00'/></linearGradient>
                <linearGradient id='g' href='#stops' gradientUnits='userSpaceOnUse' x2='2' spreadMethod='reflect'/>
                <rect width='4' height='1' fill='url(#g)'/>""", "400000ff bf0000ff bf0000ff 400000ff");
    }

    @Test
    void twoStopsAtOneOffsetMakeAHardEdge() throws Exception {
        assertRow("""
                <radialGradient id='g' gradientUnits='userSpaceOnUse' cx='2' cy='.5' r='2'>
                  <stop offset='.5' stop-color='red'/><stop offset='.5' stop-color='blue'/>
                </radialGradient>
                <rect width='4' height='1' fill='url(#g)'/>""", "0000ffff ff0000ff ff0000ff 0000ffff");
    }

    @Test
    void aPatternRepeats() throws Exception {
        assertRow(
                "<pattern id='p' patternUnits='userSpaceOnUse' width='2' height='1' patternTransform='translate(1)'>"
                        + RED_DOT + "</pattern><rect width='4' height='1' fill='url(#p)'/>",
                "0 ff0000ff 0 ff0000ff");
    }

    @Test
    void figmasImageFillKeepsItsPixels() throws Exception {
        assertRow("""
                <rect x='1' width='2' height='1' fill='url(#p)'/>
                <defs>
                  <pattern id='p' patternContentUnits='objectBoundingBox' width='1' height='1'>
                    <use href='#i' transform='scale(0.5 1)'/>
                  </pattern>
                  <image id='i' width='2' height='1' href='ADDRESS'/>
                </defs>""".replace("ADDRESS", address(Art.of(2, Art.RED, Art.BLUE))), "0 ff0000ff 0000ffff");
    }

    @Test
    void aTurnedImageHasSmoothEdgesInItsOwnColours() throws Exception {
        add(
                "width='12' height='12'",
                "<image x='2' y='2' width='8' height='8' transform='rotate(20 6 6)' href='"
                        + address(Art.of(4, Art.RED, Art.RED, Art.BLUE, Art.BLUE)) + "' preserveAspectRatio='none'/>");

        Image sprite = sprite();

        assertThat(Image.alpha(sprite.get(1, 5))).isBetween(10, 245);
        assertThat(sprite.get(1, 5) | Image.OPAQUE).isEqualTo(Art.RED);
        assertThat(sprite.get(8, 7)).isEqualTo(Art.BLUE);
    }

    private static String address(Image image) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(Art.png(image));
    }

    @Test
    void aClipPathKeepsItsHoles() throws Exception {
        assertRow("""
                <clipPath id='c'><path style='clip-rule: evenodd' d='M0 0h3v1H0zM1 0h1v1H1z'/></clipPath>
                <rect width='4' height='1' fill='red' clip-path='url(#c)'/>""", "ff0000ff 0 ff0000ff 0");
    }

    @ParameterizedTest
    @CsvSource({"luminance, 0000ff36 0", "alpha, 0000ffff 0"})
    void aMaskLetsThroughByItsType(String type, String pixels) throws Exception {
        assertRow(
                "<mask id='m' style='mask-type:" + type + "'>" + RED_DOT
                        + "</mask><rect width='2' height='1' fill='blue' mask='url(#m)'/>",
                pixels);
    }

    /** One shadow as each editor writes it: SVG's own step, Illustrator, and Figma. */
    @ParameterizedTest
    @ValueSource(
            strings = {"<feDropShadow dx='2' dy='0' stdDeviation='0' flood-color='blue' flood-opacity='.5'/>", """
        <feOffset dx='2'/><feGaussianBlur result='b' stdDeviation='0'/><feFlood flood-color='blue' flood-opacity='.5'/>
        <feComposite in2='b' operator='in'/><feComposite in='SourceGraphic'/>""", """
        <feFlood flood-opacity='0' result='none'/>
        <feColorMatrix in='SourceAlpha' values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0'/><feOffset dx='2'/>
        <feColorMatrix values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0.5 0'/>
        <feBlend in2='none' result='shadow'/><feBlend in='SourceGraphic' in2='shadow'/>"""
            })
    void aShadowFallsBesideItsShape(String steps) throws Exception {
        assertRow(filtered(steps, RED_DOT), "ff0000ff 0 0000ff80 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <feGaussianBlur stdDeviation='1 0'/>                      | ff000066 ff00003e ff00000e
            <feMorphology operator='dilate' radius='1'/>              | ff0000ff ff0000ff 0
            <feColorMatrix type='saturate' values='0'/>               | 7f7f7fff 0 0
            <feComponentTransfer><feFuncA type='linear' slope='.5'/></feComponentTransfer> | ff000080 0 0
            <feOffset dx='1'/><feMerge><feMergeNode/><feMergeNode in='SourceAlpha'/></feMerge> | 000000ff ff0000ff 0
            <feOffset dx='2'/><feOffset dx='-1'/>                     | 0 ff0000ff 0
            <feOffset dx='1e30' dy='-1e30'/>                          | 0 0 0
            <feFlood flood-color='blue'/><feComposite in='SourceGraphic'/> | ff0000ff 0000ffff 0000ffff
            <feFlood flood-color='blue' x='1' width='1'/>             | 0 0000ffff 0
            """)
    void aFilterStepGivesWhatTheSpecificationSays(String steps, String pixels) throws Exception {
        assertRow(filtered(steps, RED_DOT), pixels);
    }

    private static String filtered(String steps, String content) {
        return "<filter id='f' filterUnits='userSpaceOnUse' x='-9' y='-9' width='30' height='30'>" + steps
                + "</filter><g filter='url(#f)'>" + content + "</g>";
    }

    @Test
    void aMarkerIsScaledByItsStrokeAroundItsReferencePoint() throws Exception {
        assertRow("""
                <marker id='m' viewBox='0 0 10 10' refX='5' refY='5' markerWidth='1' markerHeight='1' orient='auto'>
                  <rect x='5' width='99' height='10' fill='red'/>
                </marker>
                <path d='M9 .5C9 .5 3 .5 3 .5' stroke-width='4' marker-end='url(#m)'/>""", "0 ff0000ff ff0000ff 0 0");
    }
}
