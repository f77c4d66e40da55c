package dev.spriteatlas.pack.source;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import java.util.List;

/**
 * The result of claiming: each source and each copy, once for every variant that is made from it.
 *
 * @param shownAs the folder as messages name it
 * @param lines those that match no file may name sprites and animations
 * @param paths of all files in the folder, also of those that the job leaves out. Empty if every line matches a file
 */
public record Sources(
        String shownAs,
        List<Source> all,
        List<Scale> variants,
        FolderSettings lines,
        List<String> paths,
        Findings findings) {
    /** Ends the bake at once if the folder holds more sprites than an atlas may. */
    public void checkCount(long sprites) throws BadInputException {
        if (sprites > Limits.SPRITES) {
            ProblemKind tooMany = ProblemKind.of(
                    "atlas has too many sprites",
                    "atlases have too many sprites",
                    "Split the sprites between several ",
                    Term.EXECUTION,
                    "s.");
            throw new Findings.Builder()
                    .add(findings)
                    .fatal(
                            tooMany,
                            Message.of(shownAs),
                            Message.of("has " + sprites + " sprites or more; the limit is " + Limits.SPRITES));
        }
    }
}
