package dev.spriteatlas.runtime;

/** Breaks text into lines, one line at a time, and says how a font spaces its characters. Lengths are in the font's pixels. */
final class TextLines {
    /** In the place of a glyph's index: a character that is drawn as an empty box, and one that draws nothing. */
    static final int BOX = -1;

    static final int NOTHING = -2;

    private static final int SPACES_IN_A_TAB = 4;

    final SpriteFont font;

    /** The line that {@link #next} has found: where it lies in the text, and how far the pen moves along it. */
    int start;

    int end;
    int width;

    private final int replacement;
    private int following;

    TextLines(SpriteFont font) {
        this.font = font;
        this.replacement = Math.max(BOX, font.indexOf(font.has(0xFFFD) ? 0xFFFD : '?'));
    }

    void rewind() {
        following = 0;
    }

    /** Moves to the next line. Returns false if there is none. */
    boolean next(CharSequence text, double room) {
        if (following > text.length()) {
            return false;
        }
        start = following;
        int pen = 0;
        int before = 0;
        int inkEnd = start;
        int inkWidth = 0;
        boolean canBreak = false;
        for (int at = start; at < text.length() && text.charAt(at) != '\n'; ) {
            int codePoint = Character.codePointAt(text, at);
            int after = pen + step(before, codePoint);
            if (!isBlank(codePoint)) {
                boolean startsAWord =
                        inkEnd > start && (isBlank(before) || followsAHyphen(text, at) || isWord(codePoint));
                // A word that is wider than the room breaks where it must.
                if (startsAWord || (!canBreak && after > room && inkEnd > start)) {
                    canBreak = true;
                    end = inkEnd;
                    width = inkWidth;
                    following = at;
                }
                if (after > room && canBreak) {
                    return true;
                }
                inkEnd = at + Character.charCount(codePoint);
                inkWidth = after;
            }
            pen = after;
            before = codePoint;
            at += Character.charCount(codePoint);
        }
        end = start;
        while (end < text.length() && text.charAt(end) != '\n') {
            end++;
        }
        width = pen > room ? inkWidth : pen;
        following = end + 1;
        return true;
    }

    /** How far the pen moves for a character, with its kerning. */
    int step(int before, int codePoint) {
        return font.kerning(before, codePoint) + advance(codePoint);
    }

    int advance(int codePoint) {
        int glyph = glyphOf(codePoint);
        if (glyph >= 0) {
            return font.glyphAt(glyph).advance();
        }
        if (glyph == BOX) {
            return Math.max(4, font.size() * 5 / 8);
        }
        int space = font.has(' ') ? font.glyph(' ').advance() : font.size() / 3;
        return codePoint == '\t' ? SPACES_IN_A_TAB * space : Character.isSpaceChar(codePoint) ? space : 0;
    }

    int glyphOf(int codePoint) {
        int index = font.indexOf(codePoint);
        if (index >= 0) {
            return index;
        }
        boolean selectsAVariant = codePoint >= 0xFE00 && codePoint <= 0xFE0F;
        return selectsAVariant
                        || Character.isISOControl(codePoint)
                        || Character.isSpaceChar(codePoint)
                        || Character.getType(codePoint) == Character.FORMAT
                ? NOTHING
                : replacement;
    }

    /** A dash that starts a word is a minus sign, and stays with its number. */
    private boolean followsAHyphen(CharSequence text, int at) {
        return at - start >= 2 && text.charAt(at - 1) == '-' && !isBlank(text.charAt(at - 2));
    }

    /** A no-break space is none of these. */
    private static boolean isBlank(int codePoint) {
        return codePoint == ' ' || codePoint == '\t' || codePoint == '\r' || codePoint == 0x3000 || codePoint == 0x200B;
    }

    /** Chinese and Japanese have no spaces, and a line may break before any of their letters. */
    private static boolean isWord(int codePoint) {
        return (codePoint >= 0x3041 && codePoint < 0x30FB)
                || (codePoint >= 0x3400 && codePoint <= 0x9FFF)
                || (codePoint >= 0x20000 && codePoint <= 0x3FFFF);
    }
}
