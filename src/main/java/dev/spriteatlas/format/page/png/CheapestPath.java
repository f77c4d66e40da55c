package dev.spriteatlas.format.page.png;

/** Chooses the literals and matches that code some bytes in the fewest bits, at the prices that some counts give. */
final class CheapestPath {
    private static final int LITERAL = Matches.of(1, 0);
    private static final int BIT = 16;
    private static final int SHORTEST_FIRST_MATCH = 4;
    private static final int TRIED_AT_EACH_END = 12;

    private final byte[] bytes;
    private final Matches matches;
    private final int start;

    /** For each place, the step to take there and the cost from there to the end. */
    private final int[] steps;

    private final int[] costs;
    private final int[] literalPrices = new int[286];
    private final int[] lengthPrices = new int[DeflateCodes.MAX_MATCH + 1];
    private final int[] distancePrices = new int[30];

    /** It starts out with the longest match at each place. */
    CheapestPath(byte[] bytes, Matches matches, int start, int end) {
        this.bytes = bytes;
        this.matches = matches;
        this.start = start;
        this.steps = new int[end - start];
        this.costs = new int[end - start + 1];
        for (int at = start; at < end; at++) {
            int last = matches.first(at + 1) - 1;
            int longest = last < matches.first(at) ? LITERAL : matches.get(last);
            int length = Math.min(Matches.length(longest), end - at);
            steps[at - start] = length < SHORTEST_FIRST_MATCH ? LITERAL : Matches.of(length, Matches.distance(longest));
        }
    }

    int step(int at) {
        return steps[at - start];
    }

    /** The symbols on the path between two of its places. */
    SymbolCounts count(int from, int to) {
        SymbolCounts counts = new SymbolCounts();
        for (int at = from; at < to; at += Matches.length(step(at))) {
            if (step(at) == LITERAL) {
                counts.addLiteral(bytes[at] & 0xFF);
            } else {
                counts.addMatch(Matches.length(step(at)), Matches.distance(step(at)));
            }
        }
        return counts;
    }

    /** Chooses the path between two of its places anew, at the prices of the symbols that it uses now. */
    void improve(int from, int to) {
        SymbolCounts counts = count(from, to);
        price(counts.literals, literalPrices);
        price(counts.distances, distancePrices);
        for (int length = DeflateCodes.MIN_MATCH; length <= DeflateCodes.MAX_MATCH; length++) {
            lengthPrices[length] =
                    literalPrices[DeflateCodes.lengthSymbol(length)] + BIT * DeflateCodes.lengthExtraBits(length);
        }
        costs[to - start] = 0;
        for (int at = to - 1; at >= from; at--) {
            choose(at, to - at);
        }
    }

    /** In sixteenths of a bit. An unused symbol costs a little more than the rarest. */
    private static void price(int[] counts, int[] prices) {
        int total = 1;
        for (int count : counts) {
            total += count;
        }
        for (int symbol = 0; symbol < counts.length; symbol++) {
            int bits = SymbolCounts.log2(total) - (counts[symbol] == 0 ? -BIT : SymbolCounts.log2(counts[symbol]));
            prices[symbol] = Math.max(BIT, Math.min(BIT * DeflateCodes.MAX_CODE_LENGTH, bits));
        }
    }

    private void choose(int at, int room) {
        int place = at - start;
        int least = literalPrices[bytes[at] & 0xFF] + costs[place + 1];
        int best = LITERAL;
        int length = DeflateCodes.MIN_MATCH;
        for (int index = matches.first(at), end = matches.first(at + 1); index < end; index++) {
            int match = matches.get(index);
            int distance = Matches.distance(match);
            int distancePrice = distancePrices[DeflateCodes.distanceSymbol(distance)]
                    + BIT * DeflateCodes.distanceExtraBits(distance);
            int longest = Math.min(room, Matches.length(match));
            for (; length <= longest; length++) {
                int cost = distancePrice + lengthPrices[length] + costs[place + length];
                if (cost < least) {
                    least = cost;
                    best = Matches.of(length, distance);
                }
                // A long match is worth ending only near its start or its end.
                if (length == TRIED_AT_EACH_END) {
                    length = Math.max(length, longest - TRIED_AT_EACH_END);
                }
            }
            if (length > TRIED_AT_EACH_END && index + 1 < end) {
                length = Math.max(length, Math.min(room, Matches.length(matches.get(index + 1))) - TRIED_AT_EACH_END);
            }
        }
        costs[place] = least;
        steps[place] = best;
    }
}
