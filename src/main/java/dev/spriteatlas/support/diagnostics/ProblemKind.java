package dev.spriteatlas.support.diagnostics;

/**
 * What problems share when they are listed together: a heading and a way out.
 *
 * @param one the heading after "1", such as "sprite is too large"
 * @param many the heading after any other count
 */
public record ProblemKind(String one, String many, Message wayOut) {
    /** Takes the way out as the pieces of a {@link Message}. */
    public static ProblemKind of(String one, String many, Object... wayOut) {
        return new ProblemKind(one, many, Message.of(wayOut));
    }
}
