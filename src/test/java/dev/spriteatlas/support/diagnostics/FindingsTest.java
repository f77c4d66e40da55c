package dev.spriteatlas.support.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.TestProject;
import java.util.stream.IntStream;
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

    @Test
    void manyProblemsOfOneKindAreCounted() {
        ProblemKind kind = ProblemKind.of("id is bad", "ids are bad", "Mend each.");
        Findings.Builder findings = new Findings.Builder();
        IntStream.range(0, 50_000).forEach(id -> findings.problem(kind, "id " + id));

        assertThat(findings.build().report(Wording.BARE).lines())
                .hasSize(13)
                .startsWith("50000 ids are bad:", "  id 0")
                .endsWith("  id 9", "  and 49990 more", "Mend each.");
    }

    @Test
    void manyFlawsOfOneKindGiveOneWarning() {
        Findings.Builder findings = new Findings.Builder();
        IntStream.range(0, 94).forEach(i -> findings.warnOf(new Flaw(i + ".png", "it is " + i + " wide")));
        findings.warnOf(new Flaw("3.png", "it is blank"));

        assertThat(TestProject.worded(findings.build().warnings()))
                .containsExactly(
                        "0.png: it is 0 wide. Likewise in 93 more places: 1.png, 2.png, 3.png, 4.png, 5.png and 88 more",
                        "3.png: it is blank");
    }
}
