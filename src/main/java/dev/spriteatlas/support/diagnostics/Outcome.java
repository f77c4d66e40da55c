package dev.spriteatlas.support.diagnostics;

import java.util.List;

/**
 * What one build of an atlas or bundle came to.
 *
 * @param rebuilt false if everything was up to date
 * @param summary one line for the log, or empty
 */
public record Outcome(boolean rebuilt, String summary, List<Message> warnings) {

    /** Of a job that speaks only when it has done something. */
    public static final Outcome NOTHING_TO_DO = new Outcome(false, "", List.of());

    public static Outcome done(String summary) {
        return new Outcome(true, summary, List.of());
    }

    public void tell(BuildLog log) {
        for (Message warning : warnings) {
            log.warn(warning);
        }
        if (!summary.isEmpty()) {
            log.info(summary);
        }
    }
}
