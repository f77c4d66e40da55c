package dev.spriteatlas.support.diagnostics;

/** The words in which Maven, or the command line, shows a {@link Message}. */
public interface Wording {
    /** For stack traces, where no face has chosen words. */
    Wording BARE = new Wording() {
        @Override
        public String option(String name, String value) {
            return value.isEmpty() ? name : name + "=" + value;
        }

        @Override
        public String term(Term term) {
            return term.name();
        }
    };

    /** An option as the user types it. The value is empty where the option is only named. */
    String option(String name, String value);

    String term(Term term);
}
