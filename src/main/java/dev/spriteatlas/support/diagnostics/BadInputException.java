package dev.spriteatlas.support.diagnostics;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;

/** The art or the settings need mending. The message lists every problem found, and is complete without a trace. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<String> warnings;

    BadInputException(String report, List<String> warnings) {
        super(report);
        this.warnings = warnings;
    }

    /** For problems that another tool has found and worded. */
    public static BadInputException quoting(String report) {
        return new BadInputException(report, List.of());
    }

    /** Those of the same run, which may explain a problem, as that of an unsupported type explains an empty folder. */
    public List<String> warnings() {
        return warnings;
    }

    /** Throws the failures of several jobs as one, if there are any. */
    public static void throwAll(List<BadInputException> failures) throws BadInputException {
        if (!failures.isEmpty()) {
            throw new BadInputException(
                    failures.stream().map(BadInputException::report).collect(Collectors.joining("\n")),
                    failures.stream()
                            .flatMap(failure -> failure.warnings.stream())
                            .toList());
        }
    }

    public String report() {
        return requireNonNull(getMessage());
    }
}
