package dev.spriteatlas.support.diagnostics;

/** A phrase that Maven and the command line word differently. The examples are Maven's words. */
public enum Term implements Message.Part {
    /** One use of the plugin with its own settings: execution. */
    EXECUTION,
    /** Where the settings of a whole atlas are written: in the POM. */
    IN_THE_SETTINGS,
    /** Where options for the JVM are written: MAVEN_OPTS or .mvn/jvm.config. */
    JVM_OPTIONS,
    /** The way out of a lack of memory: raise -Xmx in MAVEN_OPTS. */
    RAISE_THE_HEAP,
    /** The whole sentence that tells where to correct a bad setting. */
    CORRECT_THE_SETTINGS
}
