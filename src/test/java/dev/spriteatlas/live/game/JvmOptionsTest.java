package dev.spriteatlas.live.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmOptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Xmx1g,-ea                                  | -Xmx1g -ea
            --add-modules=java.sql,java.xml,-ea         | --add-modules=java.sql,java.xml -ea
            --add-modules,java.sql,java.xml             | --add-modules java.sql,java.xml
            -agentlib:jdwp=server=y,suspend=n,@more     | -agentlib:jdwp=server=y,suspend=n @more
            -ea,--add-opens,java.base/java.io=ALL-UNNAMED | -ea --add-opens java.base/java.io=ALL-UNNAMED
            """)
    void onlyACommaBeforeAnOptionSplits(String property, String expected) {
        assertThat(JvmOptions.rejoined(List.of(property.split(",")))).containsExactly(expected.split(" "));
    }
}
