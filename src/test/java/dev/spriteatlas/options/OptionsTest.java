package dev.spriteatlas.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.support.diagnostics.BadInputException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OptionsTest {
    @Test
    void aStepsKeyChangesWithExactlyTheOptionsThatItCanRead() throws Exception {
        for (Option<?> option : PackOptions.TABLE.options()) {
            Options changed = Options.DEFAULTS.with(option.parse(option.example()));
            for (Step step : Step.values()) {
                Options view = changed.seenBy(step);
                assertThat(!view.key().equals(Options.DEFAULTS.seenBy(step).key()))
                        .as("%s in the key of %s", option, step)
                        .isEqualTo(option.isReadBy(step));
                if (!option.isReadBy(step)) {
                    assertThatThrownBy(() -> view.get(option)).isInstanceOf(IllegalStateException.class);
                }
            }
        }
    }

    @Test
    void spellingOutADefaultOrTheThreadsChangesNoKey() throws Exception {
        assertThat(read(Map.of("padding", " 1 ", "trim", "", "threads", "7")).key())
                .isEqualTo(Options.DEFAULTS.key());
    }

    @Test
    void everyMistakeIsNamedAndNoneTwice() {
        assertThatThrownBy(() -> read(Map.of(
                        "algorithm",
                        "tihgt",
                        "rotate",
                        "true",
                        "extrude",
                        "2",
                        "includes",
                        "%regex[(a]",
                        "pading",
                        "1")))
                .hasMessageContainingAll(
                        "4 settings are not valid",
                        "is \"tihgt\"; expected one of shelf, tight",
                        "expected at most the padding",
                        "%regex[(a], whose regular expression is not valid",
                        "pading");
    }

    private static Options read(Map<String, String> typed) throws BadInputException {
        return PackOptions.TABLE.read(typed, PackRules::check);
    }
}
