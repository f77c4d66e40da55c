package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads source files within the memory budget. Threads may share it. */
public final class SourceReader {
    public static final ProblemKind BAD_IMAGE = ProblemKind.of(
            "image cannot be read",
            "images cannot be read",
            "Mend or export each again, or leave it out with ",
            EXCLUDES,
            ".");

    private final MemoryBudget budget;
    private final Decoding decoding;
    private final AtomicInteger filesRead = new AtomicInteger();

    /** What is done with an open file. An {@code IOException} is not the file's fault. */
    public interface Use<T> {
        T apply(SpriteCutter cutter) throws IOException, FormatException;
    }

    public SourceReader(MemoryBudget budget, Decoding.Webp webp) {
        this.budget = budget;
        this.decoding = new Decoding(budget.forOneFile() / 2, webp);
    }

    public Decoding decoding() {
        return decoding;
    }

    /** Opens a file, and holds enough of the budget to decode from it while {@code use} runs. */
    @SuppressWarnings("try") // The shares are only held.
    public <T> T open(SourceFile source, List<Recipe> sizes, Use<T> use) throws IOException, FormatException {
        long size = source.input().stamp().size();
        if (size > Limits.FILE_BYTES) {
            throw new FormatException(
                    "the file has " + Words.mebibytes(size) + "; the limit is " + Words.mebibytes(Limits.FILE_BYTES));
        }
        Limits.checkMemory("its bytes", size, budget.forOneFile() / 2);
        filesRead.incrementAndGet();
        try (MemoryBudget.Share forBytes = budget.files.take(size)) {
            SpriteCutter cutter = new SpriteCutter(read(source), sizes, decoding);
            if (size + cutter.memory() > budget.forOneFile()
                    && size + cutter.memoryBeforeScaling() <= budget.forOneFile()) {
                // No larger heap would help a sprite that is scaled past the limit, so that is looked for first.
                try (MemoryBudget.Share forPixels = budget.pixels.take(cutter.memoryBeforeScaling())) {
                    cutter.checkScaledSizes();
                }
            }
            Limits.checkMemory("its pixels and their working copy", size + cutter.memory(), budget.forOneFile());
            try (MemoryBudget.Share forPixels = budget.pixels.take(cutter.memory())) {
                return use.apply(cutter);
            }
        } catch (OutOfMemoryError e) {
            throw new FormatException(Limits.heapExhausted("decoding it"), e);
        } catch (Libraries.Unavailable e) {
            throw new IOException(source.shownAs() + ": " + e.getMessage(), e);
        }
    }

    private static byte[] read(SourceFile source) throws FormatException {
        try {
            return source.input().read();
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
    }

    /** Each time counts. */
    public int filesRead() {
        return filesRead.get();
    }
}
