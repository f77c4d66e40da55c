package dev.spriteatlas.support.diagnostics;

import static java.util.Objects.requireNonNull;

/** One file or value is damaged, unsupported or past a limit. The caller knows which one, and adds its name. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    private int line;

    public FormatException(String reason) {
        super(reason);
    }

    public FormatException(String reason, Throwable cause) {
        super(reason, cause);
    }

    /** For a text file. */
    public static FormatException atLine(int line, String reason) {
        FormatException failure = new FormatException(reason);
        failure.line = line;
        return failure;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    /** The file's name, with the line if one is known. */
    public String placeIn(String file) {
        return line > 0 ? file + ":" + line : file;
    }
}
