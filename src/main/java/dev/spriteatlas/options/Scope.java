package dev.spriteatlas.options;

/** Where an option can be set. */
public enum Scope {
    /** In the POM alone, since it tells executions apart. */
    EXECUTION,
    /** In the POM, or by the property {@code atlas.<name>}. */
    BUILD,
    /** As {@link #BUILD}, and in an {@code atlas.properties}. */
    FOLDER,
    /** As {@link #BUILD}, and for a page group, beside its {@code pageGroup} line. */
    PAGE_GROUP,
    /** In an {@code atlas.properties} alone. */
    FOLDER_ONLY,
    /** As {@link #FOLDER_ONLY}, with a key of the user's choice after a dot, as in {@code region.logo}. */
    KEYED;

    public boolean allowsFolders() {
        return this == FOLDER || this == PAGE_GROUP || isOnlyForFolders();
    }

    public boolean isOnlyForFolders() {
        return this == FOLDER_ONLY || this == KEYED;
    }
}
