package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Wording;

/** A build tool for which there is a plugin, with the words that its users know. */
public enum Tool implements Wording {
    GRADLE {
        @Override
        public String option(String name, String value) {
            return name.equals("force") ? "-Patlas.force" : BARE.option(name, value);
        }

        @Override
        public String term(Term term) {
            return switch (term) {
                case EXECUTION -> "block";
                case IN_THE_SETTINGS -> "in the build script";
                case JVM_OPTIONS -> "atlas.jvmArgs";
                case RAISE_THE_HEAP -> "raise -Xmx in atlas.jvmArgs";
                case CORRECT_THE_SETTINGS -> "Correct the atlas block of the build script.";
            };
        }
    },
    VITE {
        @Override
        public String option(String name, String value) {
            if (name.equals("force")) {
                return "force: true";
            }
            String literal = value.matches("true|false|\\d+") ? value : "'" + value + "'";
            return value.isEmpty() ? name : name + ": " + literal;
        }

        @Override
        public String term(Term term) {
            return switch (term) {
                case EXECUTION -> "job";
                case IN_THE_SETTINGS -> "in the settings of atlas()";
                case JVM_OPTIONS -> "JAVA_OPTS";
                case RAISE_THE_HEAP -> "raise -Xmx in JAVA_OPTS";
                case CORRECT_THE_SETTINGS -> "Correct the settings of atlas() in Vite's configuration.";
            };
        }
    }
}
