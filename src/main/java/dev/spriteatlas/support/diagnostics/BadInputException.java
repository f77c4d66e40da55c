package dev.spriteatlas.support.diagnostics;

import java.util.List;
import java.util.stream.Collectors;

/** The art or the settings need mending. The report lists every problem found, and is complete without a stack trace. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    /** One for each job that failed. */
    private final transient List<Findings> failures;

    private final String quoted;

    BadInputException(List<Findings> failures, String quoted) {
        this.failures = failures;
        this.quoted = quoted;
    }

    /** For problems that another tool, such as the compiler, has found and worded. */
    public static BadInputException quoting(String report) {
        return new BadInputException(List.of(), report);
    }

    /** Throws the failures of several jobs as one, if there are any. */
    public static void throwAll(List<BadInputException> failures) throws BadInputException {
        if (!failures.isEmpty()) {
            throw new BadInputException(
                    failures.stream().flatMap(each -> each.failures.stream()).toList(),
                    failures.stream().map(each -> each.quoted).collect(Collectors.joining()));
        }
    }

    /** The warnings of the same run. One may explain a problem, as an unsupported file type explains an empty folder. */
    public List<Message> warnings() {
        return failures.stream().flatMap(each -> each.warnings().stream()).toList();
    }

    public String report(Wording wording) {
        return quoted + failures.stream().map(each -> each.report(wording)).collect(Collectors.joining("\n"));
    }

    @Override
    public String getMessage() {
        return report(Wording.BARE);
    }
}
