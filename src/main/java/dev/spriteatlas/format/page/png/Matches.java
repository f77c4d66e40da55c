package dev.spriteatlas.format.page.png;

/** The repeats at each place in a run of bytes, shortest and nearest first. Each is one int. */
final class Matches {
    private final int start;
    private final int[] firsts;
    private final int[] matches;

    Matches(int start, int[] firsts, int[] matches) {
        this.start = start;
        this.firsts = firsts;
        this.matches = matches;
    }

    /** A literal has the length 1. */
    static int of(int length, int distance) {
        return (length << 16) | distance;
    }

    static int length(int match) {
        return match >>> 16;
    }

    static int distance(int match) {
        return match & 0xFFFF;
    }

    /** The index of a place's first match, which is also the end of those of the place before. */
    int first(int at) {
        return firsts[at - start];
    }

    int get(int index) {
        return matches[index];
    }
}
