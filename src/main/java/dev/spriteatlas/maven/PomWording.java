package dev.spriteatlas.maven;

import static dev.spriteatlas.options.Scope.EXECUTION;

import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Wording;

/** Words a message for someone who edits a POM. */
public final class PomWording implements Wording {
    public static final Wording INSTANCE = new PomWording();

    private PomWording() {}

    @Override
    public String option(String name, String value) {
        // Nobody would want it in every build.
        if (name.equals("force")) {
            return "-Datlas.force";
        }
        return "<" + name + ">" + (value.isEmpty() ? "" : value + "</" + name + ">");
    }

    @Override
    public String term(Term term) {
        return switch (term) {
            case EXECUTION -> "execution";
            case IN_THE_SETTINGS -> "in the POM";
            case JVM_OPTIONS -> "MAVEN_OPTS or .mvn/jvm.config";
            // Modules that build in parallel share one heap.
            case RAISE_THE_HEAP ->
                "raise -Xmx in " + term(Term.JVM_OPTIONS) + ", or lower -T if modules build in parallel";
            case CORRECT_THE_SETTINGS -> "Correct the plugin's <configuration>, or the atlas.* property that sets it.";
        };
    }
}
