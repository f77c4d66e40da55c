package dev.spriteatlas.support.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.TestProject;
import org.junit.jupiter.api.Test;

class FindingsTest {
    private static final ProblemKind BAD = ProblemKind.of("file is bad", "files are bad", "Mend each.");

    @Test
    void theProblemsOfSeveralStepsShareOneHeading() {
        Findings.Builder first = new Findings.Builder();
        first.problem(BAD, "a.png", "is empty");
        Findings.Builder second = new Findings.Builder();
        second.problem(BAD, "long.png", "is cut");

        assertThatThrownBy(() -> first.build().plus(second.build()).throwIfAny())
                .hasMessage("2 files are bad:\n  a.png      is empty\n  long.png   is cut\nMend each.");
    }

    @Test
    void aNameCanNeitherBreakNorReorderALineOfTheLog() {
        Findings.Builder findings = new Findings.Builder();
        findings.warn("two\nlines/\u202Egnp.exe/\u2067caf\u00E9");

        assertThat(TestProject.worded(findings.build().warnings()))
                .containsExactly("two<U+000A>lines/<U+202E>gnp.exe/<U+2067>caf\u00E9");
    }
}
