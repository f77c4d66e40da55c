package dev.spriteatlas.pack.scan;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a sprite folder holds, before any file is opened for its pixels.
 *
 * @param shownAs the folder as messages name it
 */
public record Scan(
        String shownAs, List<SourceFile> sources, List<FontSource> fonts, NameLines nameLines, Findings findings) {
    private static final ProblemKind TOO_MANY = ProblemKind.of(
            "atlas has too many sprites",
            "atlases have too many sprites",
            "Split the sprites between several ",
            Term.EXECUTION,
            "s.");

    public Scan withSources(List<SourceFile> others) {
        return new Scan(shownAs, others, fonts, nameLines, findings);
    }

    public Scan plus(List<SourceFile> more) {
        return more.isEmpty()
                ? this
                : withSources(Stream.concat(sources.stream(), more.stream()).toList());
    }

    /** Ends the bake at once if the folder holds more sprites than an atlas may. */
    public void checkCount(long sprites) throws BadInputException {
        if (sprites > Limits.SPRITES) {
            throw new Findings.Builder()
                    .add(findings)
                    .fatal(
                            TOO_MANY,
                            Message.of(shownAs),
                            Message.of("has " + sprites + " sprites or more; the limit is " + Limits.SPRITES));
        }
    }
}
