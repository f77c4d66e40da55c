package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JavacArgumentsTest {
    @Test
    void theCompilerInheritsOnlyExportsAndOpensFromMaven() {
        String exports = "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED";
        String opens = "--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED";

        assertThat(JavacArguments.inheritedFrom(List.of("-Xmx8g", exports, "-agentlib:jdwp=server=y", opens)))
                .containsExactly("-J" + exports, "-J" + opens);
    }
}
