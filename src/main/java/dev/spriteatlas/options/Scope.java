package dev.spriteatlas.options;

/** Where an option can be set. */
public enum Scope {
    /** In the POM alone, since it tells executions apart. */
    EXECUTION,
    /** In the POM, or by the property {@code atlas.<name>}. */
    BUILD,
    /** As {@link #BUILD}, and in an {@code atlas.properties}. */
    FOLDER,
    /** In an {@code atlas.properties} alone. */
    FOLDER_ONLY;

    public boolean allowsFolders() {
        return this == FOLDER || this == FOLDER_ONLY;
    }
}
