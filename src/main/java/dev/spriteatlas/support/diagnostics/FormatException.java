package dev.spriteatlas.support.diagnostics;

import org.jspecify.annotations.Nullable;

/** One file or value is damaged, unsupported or past a limit. The caller knows which one, and adds its name. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private int line;
    private transient @Nullable ProblemKind kind;

    public FormatException(String reason) {
        this(Message.of(reason), null);
    }

    public FormatException(String reason, Throwable cause) {
        this(Message.of(reason), cause);
    }

    public FormatException(Message reason, @Nullable Throwable cause) {
        super(cause);
        this.reason = reason;
    }

    /** Takes the reason as the pieces of a {@link Message}. */
    public static FormatException of(Object... reason) {
        return new FormatException(Message.of(reason), null);
    }

    /** For a text file. */
    public static FormatException atLine(int line, Object... reason) {
        FormatException failure = of(reason);
        failure.line = line;
        return failure;
    }

    /** Says what kind of problem it is, where the caller would blame the wrong thing. The first call wins. */
    public FormatException blaming(ProblemKind newKind) {
        kind = kindOr(newKind);
        return this;
    }

    public ProblemKind kindOr(ProblemKind usual) {
        return kind == null ? usual : kind;
    }

    public Message reason() {
        return reason;
    }

    /** The file's name, with the line if one is known. */
    public String placeIn(String file) {
        return line > 0 ? file + ":" + line : file;
    }

    @Override
    public String getMessage() {
        return reason.in(Wording.BARE);
    }
}
