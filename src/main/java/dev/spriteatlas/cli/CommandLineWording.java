package dev.spriteatlas.cli;

import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Wording;

/** Words a message for someone who types a command. */
final class CommandLineWording implements Wording {
    @Override
    public String option(String name, String value) {
        // These two are given as operands, with no option name before them.
        if (name.equals(PackOptions.SOURCE_DIRECTORY.name())) {
            return "the sprites' folder";
        }
        if (name.equals(BundleOptions.DIRECTORIES.name())) {
            return "the folders of assets";
        }
        return "--" + name + (value.isEmpty() ? "" : "=" + value);
    }

    @Override
    public String term(Term term) {
        return switch (term) {
            case EXECUTION -> "command";
            case IN_THE_SETTINGS -> "on the command line";
            case JVM_OPTIONS -> "the options of java";
            case RAISE_THE_HEAP -> "raise -Xmx, as in java -Xmx4g -jar, or in JAVA_OPTS for the launcher";
            case CORRECT_THE_SETTINGS -> "Correct the command line; --help lists the options.";
        };
    }
}
