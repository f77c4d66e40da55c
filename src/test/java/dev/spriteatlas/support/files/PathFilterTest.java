package dev.spriteatlas.support.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathFilterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        %regex[.*\\.key]         | keys/signing.key | keys/monkey
        %regex[ui/\\d+\\.png]     | ui/12.png        | ui/d.png
        %regex[\\D+]             | hero.png         | hero1.png
        ui\\*.png                | ui/ok.png        | ok.png
        """)
    void aBackslashEscapesInARegularExpressionAndSeparatesInAnAntPattern(String pattern, String match, String other) {
        PathFilter including = new PathFilter(List.of(pattern), List.of());
        PathFilter excluding = new PathFilter(List.of(), List.of(pattern));

        assertThat(List.of(match, other)).filteredOn(including::matches).containsExactly(match);
        assertThat(List.of(match, other)).filteredOn(excluding::matches).containsExactly(other);
    }

    @Test
    void theMarkThatWindowsPutsOnADownloadIsClutter() {
        assertThat(PathFilter.isClutter("a.png:Zone.Identifier")).isTrue();
        assertThat(PathFilter.isClutter("a.png")).isFalse();
    }
}
