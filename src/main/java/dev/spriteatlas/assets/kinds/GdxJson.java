package dev.spriteatlas.assets.kinds;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value of libGDX's JSON, which needs neither quotes nor commas, and so is no JSON that a library reads.
 *
 * @param text empty for an object or an array
 */
public record GdxJson(String key, int line, String text, List<GdxJson> members) {
    private static final Pattern TOKEN = Pattern.compile(
            "\\G(?:[\\s,]++|//[^\\n]*+|/\\*(?s:.*?)\\*/|([{}\\[\\]:])|\"((?:[^\"\\\\]++|\\\\.)*+)\"|((?:[^{}\\[\\]:,\\r\\n/]++|/(?![/*]))++))");

    /** One piece of the text. Punctuation has no text of its own. */
    private record Token(char mark, String text, int line) {}

    public static GdxJson parse(String document) throws FormatException {
        Deque<Token> tokens = new ArrayDeque<>();
        int line = 1;
        for (Matcher token = TOKEN.matcher(document); token.find(); ) {
            if (token.group(1) != null) {
                tokens.add(new Token(token.group(1).charAt(0), "", line));
            } else if (token.group(2) != null || token.group(3) != null) {
                tokens.add(new Token(
                        ' ',
                        token.group(2) != null
                                ? token.group(2).replace("\\/", "/")
                                : token.group(3).strip(),
                        line));
            }
            line += (int) token.group().chars().filter(c -> c == '\n').count();
        }
        tokens.add(new Token('\0', "", line));
        return value("", tokens, 0);
    }

    private static GdxJson value(String key, Deque<Token> tokens, int depth) throws FormatException {
        Token first = tokens.getFirst();
        if (" {[".indexOf(first.mark()) < 0 || depth > Limits.NESTING) {
            throw FormatException.atLine(
                    first.line(),
                    first.mark() == '\0' ? "it ends too early" : "a " + first.mark() + " is out of place");
        }
        tokens.remove();
        List<GdxJson> members = new ArrayList<>();
        while (first.mark() != ' ' && tokens.getFirst().mark() != (first.mark() == '{' ? '}' : ']')) {
            GdxJson next = value("", tokens, depth + 1);
            if (first.mark() == '{' && tokens.getFirst().mark() != ':') {
                throw FormatException.atLine(next.line(), "a colon is missing after \"" + next.text() + "\"");
            }
            if (first.mark() == '{') {
                tokens.remove();
            }
            members.add(first.mark() == '{' ? value(next.text(), tokens, depth + 1) : next);
        }
        if (first.mark() != ' ') {
            tokens.remove();
        }
        return new GdxJson(key, first.line(), first.text(), members);
    }
}
