package dev.spriteatlas.support.names;

import java.util.HexFormat;
import java.util.Locale;

/** Keeps a user's text from being read as part of the file that it is written into. */
public enum Escaping {
    NONE,
    /** Also for JavaScript, between either kind of quotes. */
    JSON,
    /** Also for HTML. */
    XML,
    /** For an identifier, and so for a string too. */
    CSS,
    CSS_STRING,
    LUA,
    /** Between double quotes, in the many languages that take their escapes from C. */
    C_LIKE,
    /** Between double quotes in C and C++, where two question marks can start a trigraph. */
    C,
    /** Between double quotes. */
    CSV;

    /** Takes a file name's extension in lower case. */
    public static Escaping forExtension(String extension) {
        return switch (extension) {
            case "json", "js", "mjs", "ts" -> JSON;
            case "xml", "html", "svg", "plist", "tsx" -> XML;
            case "css", "scss" -> CSS;
            case "lua" -> LUA;
            case "c", "h", "cpp", "hpp" -> C;
            case "cs", "java", "go", "rs", "py", "gd", "tres", "hx", "toml", "yaml", "yml" -> C_LIKE;
            case "csv" -> CSV;
            default -> NONE;
        };
    }

    public String apply(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        text.codePoints().forEach(c -> escaped.append(escape(c, escaped.isEmpty())));
        return this == C ? escaped.toString().replaceAll("(?<=\\?)\\?", "\\\\?") : escaped.toString();
    }

    private String escape(int c, boolean first) {
        String plain = Character.toString(c);
        boolean breaksAString = c == '"' || c == '\'' || c == '\\' || !Names.isPrintable(plain);
        return switch (this) {
            case NONE -> plain;
            case JSON -> breaksAString || c == '<' ? "\\u" + HexFormat.of().toHexDigits((char) c) : plain;
            case XML -> xml(c);
            case CSS -> isSafeInAnIdentifier(c, first) ? plain : css(c);
            case CSS_STRING -> breaksAString || c == '<' || c > '~' ? css(c) : plain;
            case LUA -> breaksAString && c <= '~' ? String.format(Locale.ROOT, "\\%03d", c) : plain;
            case C, C_LIKE -> backslashed(c);
            case CSV -> c == '"' ? "\"\"" : plain;
        };
    }

    private static String xml(int c) {
        return switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '\'', '\t', '\n', '\r' -> "&#" + c + ";";
            // XML has no way to write these.
            default -> c < ' ' || c == 0xFFFE || c == 0xFFFF ? "\uFFFD" : Character.toString(c);
        };
    }

    private static boolean isSafeInAnIdentifier(int c, boolean first) {
        boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
        return letter || (!first && ((c >= '0' && c <= '9') || c == '-'));
    }

    private static String css(int c) {
        return "\\" + Integer.toHexString(c) + " ";
    }

    private static String backslashed(int c) {
        return switch (c) {
            case '"', '\\' -> "\\" + (char) c;
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            default -> Character.toString(c);
        };
    }
}
