package dev.spriteatlas.format.source.svg.style;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells path data with a space between all numbers. JSVG reads "01" as two, and never gets past "z 1". */
final class PathData {
    private static final Pattern NUMBER = Pattern.compile(Lengths.NUMBER);
    private static final String COMMANDS = "zhvmltsqca";
    private static final int[] ARGUMENTS = {0, 1, 1, 2, 2, 2, 4, 4, 6, 7};

    private final String data;
    private final Matcher number;
    private final StringBuilder spelling = new StringBuilder();
    private int at;
    private boolean flawed;

    PathData(String data) {
        this.data = data;
        this.number = NUMBER.matcher(data);
        char command = 'z';
        while (!flawed && hasMore()) {
            boolean named = Character.isLetter(data.charAt(at));
            command = named ? data.charAt(at++) : repeated(command);
            flawed = (spelling.isEmpty() && command != 'M' && command != 'm') || !readSegment(command);
        }
    }

    /** The segments before the first flaw, which is what a browser draws. */
    String spelling() {
        return spelling.toString();
    }

    boolean isFlawed() {
        return flawed;
    }

    /** The command that numbers stand for when no letter comes before them. */
    private static char repeated(char last) {
        return switch (last) {
            case 'M' -> 'L';
            case 'm' -> 'l';
            case 'Z', 'z' -> '?';
            default -> last;
        };
    }

    private boolean readSegment(char command) {
        int kind = COMMANDS.indexOf(Character.toLowerCase(command));
        if (kind < 0) {
            return false;
        }
        int start = spelling.length();
        spelling.append(command);
        for (int i = 0; i < ARGUMENTS[kind]; i++) {
            boolean isFlag = COMMANDS.charAt(kind) == 'a' && (i == 3 || i == 4);
            if (!hasMore() || !(isFlag ? readFlag() : readNumber())) {
                spelling.setLength(start);
                return false;
            }
        }
        return true;
    }

    private boolean readFlag() {
        char flag = data.charAt(at++);
        spelling.append(flag).append(' ');
        return flag == '0' || flag == '1';
    }

    private boolean readNumber() {
        if (!number.region(at, data.length()).lookingAt()) {
            return false;
        }
        double value = Double.parseDouble(number.group());
        spelling.append(Lengths.spelling(value)).append(' ');
        at = number.end();
        return Float.isFinite((float) value);
    }

    private boolean hasMore() {
        while (at < data.length() && (data.charAt(at) <= ' ' || data.charAt(at) == ',')) {
            at++;
        }
        return at < data.length();
    }
}
