package dev.spriteatlas.graphics.layout;

import java.util.Set;

/** Slots that must share a page do not fit on one. */
public final class GroupsTooLargeException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Set<Integer> groups;

    GroupsTooLargeException(Set<Integer> groups) {
        this.groups = groups;
    }

    public Set<Integer> groups() {
        return groups;
    }
}
