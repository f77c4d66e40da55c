package dev.spriteatlas.format.page.png;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Finds, for every place in some bytes, the nearest repeat of each length. Earlier places are kept in binary search trees by
 * the bytes that follow them, newest at the root, so that a few steps reach the longest repeat.
 */
final class MatchFinder {
    private static final int HASH_BITS = 16;
    private static final int MULTIPLIER = 0x9E3779B1;
    private static final int WINDOW_MASK = DeflateCodes.MAX_DISTANCE - 1;
    private static final int NONE = -DeflateCodes.MAX_DISTANCE;
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] bytes;
    private final Effort effort;
    private final int[] lastThree = new int[1 << HASH_BITS];
    private final int[] roots = new int[1 << HASH_BITS];

    /** For each place in the window, its lesser and its greater child. */
    private final int[] children = new int[2 * DeflateCodes.MAX_DISTANCE];

    private int[] matches = new int[1 << 16];
    private int count;

    MatchFinder(byte[] bytes, Effort effort) {
        this.bytes = bytes;
        this.effort = effort;
        Arrays.fill(lastThree, NONE);
        Arrays.fill(roots, NONE);
    }

    /** Takes in the places before {@code end}, without keeping their matches. */
    void skipTo(int start, int end) {
        for (int at = start; at < end; at++) {
            count = 0;
            at += Math.max(0, search(at) - DeflateCodes.MAX_MATCH / 2);
        }
    }

    /** The places must follow those of the call before. */
    Matches find(int start, int end) {
        int[] firsts = new int[end - start + 1];
        count = 0;
        int at = start;
        int fullRepeatEnd = start;
        while (at < end) {
            boolean startsFullRepeat = search(at) == DeflateCodes.MAX_MATCH && at >= fullRepeatEnd;
            int next = at + 1;
            if (startsFullRepeat) {
                // Inside it little better can start, and an empty page would take for ever.
                fullRepeatEnd = at + DeflateCodes.MAX_MATCH;
                next = Math.min(end, fullRepeatEnd - effort.searchedTail());
            }
            Arrays.fill(firsts, at + 1 - start, next + 1 - start, count);
            at = next;
        }
        return new Matches(start, firsts, matches);
    }

    /** Adds the place to its tree, notes each match that is longer than the one before, and returns the longest. */
    private int search(int at) {
        int most = Math.min(DeflateCodes.MAX_MATCH, bytes.length - at);
        if (most < Integer.BYTES) {
            return 0;
        }
        int three = threeBytes(bytes, at);
        int longest = searchThree(at, three);
        int hash = ((three | (bytes[at + 3] << 24)) * MULTIPLIER) >>> (Integer.SIZE - HASH_BITS);
        int node = roots[hash];
        roots[hash] = at;
        int lesserLink = 2 * (at & WINDOW_MASK);
        int greaterLink = lesserLink + 1;
        int lesserShares = 0;
        int greaterShares = 0;
        for (int steps = effort.treeSteps(); steps > 0 && at - node < DeflateCodes.MAX_DISTANCE; steps--) {
            int length = sharedLength(node, at, Math.min(lesserShares, greaterShares), most);
            int links = 2 * (node & WINDOW_MASK);
            if (length > longest) {
                longest = length;
                note(length, at - node);
            }
            if (length == most) {
                // The two cannot be told apart, so the newer takes the older's place.
                children[lesserLink] = children[links];
                children[greaterLink] = children[links + 1];
                return longest;
            }
            if (bytes[node + length] < bytes[at + length]) {
                children[lesserLink] = node;
                lesserLink = links + 1;
                lesserShares = length;
                node = children[lesserLink];
            } else {
                children[greaterLink] = node;
                greaterLink = links;
                greaterShares = length;
                node = children[greaterLink];
            }
        }
        children[lesserLink] = NONE;
        children[greaterLink] = NONE;
        return longest;
    }

    /** The trees go by four bytes, so the nearest repeat of just three is looked up apart. */
    private int searchThree(int at, int three) {
        int hash = (three * MULTIPLIER) >>> (Integer.SIZE - HASH_BITS);
        int earlier = lastThree[hash];
        lastThree[hash] = at;
        if (at - earlier < DeflateCodes.MAX_DISTANCE && threeBytes(bytes, earlier) == three) {
            note(DeflateCodes.MIN_MATCH, at - earlier);
        }
        return DeflateCodes.MIN_MATCH;
    }

    private int sharedLength(int earlier, int at, int known, int most) {
        int length = known;
        for (; length + Long.BYTES <= most; length += Long.BYTES) {
            long differences =
                    (long) EIGHT_BYTES.get(bytes, earlier + length) ^ (long) EIGHT_BYTES.get(bytes, at + length);
            if (differences != 0) {
                return length + Long.numberOfTrailingZeros(differences) / Byte.SIZE;
            }
        }
        while (length < most && bytes[earlier + length] == bytes[at + length]) {
            length++;
        }
        return length;
    }

    private void note(int length, int distance) {
        if (count == matches.length) {
            matches = Arrays.copyOf(matches, 2 * count);
        }
        matches[count++] = Matches.of(length, distance);
    }

    private static int threeBytes(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | ((bytes[at + 1] & 0xFF) << 8) | ((bytes[at + 2] & 0xFF) << 16);
    }
}
