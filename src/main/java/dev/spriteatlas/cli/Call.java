package dev.spriteatlas.cli;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A command line that is well formed.
 *
 * @param typed the text of each option that was given, by name and in the order given
 * @param switches those that are on
 */
record Call(Command command, Map<String, String> typed, Optional<String> buildDirectory, Set<Switch> switches) {
    boolean has(Switch wanted) {
        return switches.contains(wanted);
    }
}
