package dev.spriteatlas.options;

import static dev.spriteatlas.options.PackOptions.EDGE_PADDING;
import static dev.spriteatlas.options.PackOptions.MAX_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MAX_WIDTH;
import static dev.spriteatlas.options.PackOptions.MIN_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MIN_WIDTH;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static dev.spriteatlas.options.PackOptions.POWER_OF_TWO;
import static dev.spriteatlas.options.PackOptions.SQUARE;
import static dev.spriteatlas.options.PackOptions.WIDTH;

import dev.spriteatlas.graphics.layout.PageRules;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.OptionalInt;

/** The page sizes that the options allow together. */
public final class PageSizes {
    private PageSizes() {}

    public static PageRules rules(Options options) {
        PageRules rules = PageRules.of(
                options.get(WIDTH).map(OptionalInt::of).orElse(OptionalInt.empty()),
                options.get(MAX_WIDTH),
                options.get(MAX_HEIGHT),
                options.get(POWER_OF_TWO),
                Implied.block(options));
        int overhang = options.get(EDGE_PADDING) ? 0 : rules.aligned(2 * options.get(PADDING));
        return rules.with(
                new PageRules.Extras(options.get(SQUARE), options.get(MIN_WIDTH), options.get(MIN_HEIGHT), overhang));
    }

    /** See {@link OptionRule}. */
    static void check(Option<?> option, Options options) throws FormatException {
        if (option != SQUARE && option != MIN_WIDTH && option != MIN_HEIGHT) {
            return;
        }
        PageRules rules = rules(options);
        Message largest = Message.of(
                "the largest page that ",
                WIDTH,
                ", ",
                MAX_WIDTH,
                ", ",
                MAX_HEIGHT,
                ", ",
                SQUARE,
                " and ",
                POWER_OF_TWO,
                " allow is " + Words.size(rules.largestWidth(), rules.largestHeight()));
        if (option == SQUARE && options.get(SQUARE) && rules.largestWidth() != rules.largestHeight()) {
            throw FormatException.of("is true, but ", largest);
        }
        if (option == MIN_WIDTH && options.get(MIN_WIDTH) > rules.largestWidth()) {
            throw FormatException.of("is " + options.get(MIN_WIDTH) + ", but ", largest);
        }
        if (option == MIN_HEIGHT && options.get(MIN_HEIGHT) > rules.largestHeight()) {
            throw FormatException.of("is " + options.get(MIN_HEIGHT) + ", but ", largest);
        }
    }
}
