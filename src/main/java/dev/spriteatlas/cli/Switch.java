package dev.spriteatlas.cli;

import java.util.List;

/** The options that are about a call, and not about what it builds. Each is on or off. */
enum Switch {
    FORCE("Ignores the cache, builds from scratch, and replaces outputs that were edited.", "--force"),
    SKIP("Does nothing.", "--skip"),
    QUIET("Prints only warnings and errors.", "--quiet", "-q"),
    WATCH("Bakes again on each save, until Ctrl-C.", "--watch"),
    END_WITH_INPUT(
            "Ends when standard input closes, so that it does not outlive the tool that started it.", "--endWithInput");

    final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> names;

    Switch(String purpose, String... names) {
        this.purpose = purpose;
        this.names = List.of(names);
    }

    static List<Switch> of(Command command) {

        return switch (command) {
            case WATCH -> List.of(FORCE, SKIP, QUIET, END_WITH_INPUT);
            case ASSETS -> List.of(values());
            case UNPACK -> List.of(QUIET);
            case IMPORT -> List.of();
            case PACK, BUNDLE -> List.of(FORCE, SKIP, QUIET);
        };
    }
}
