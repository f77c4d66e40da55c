package dev.spriteatlas.pack.source;

import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.webp.LibWebp;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What a job lends to an importer that reads. Threads may share it.
 *
 * @param workDirectory for scratch files, and for what is kept from bake to bake
 * @param filesRead counts each time that a file is opened for its pixels
 */
public record Reads(Host host, Path workDirectory, MemoryBudget budget, LibWebp webp, AtomicInteger filesRead)
        implements AutoCloseable {
    public static final ProblemKind BAD_IMAGE = ProblemKind.of(
            "image cannot be read",
            "images cannot be read",
            "Mend or export each again, or leave it out with ",
            PackOptions.EXCLUDES,
            ".");

    public Reads(Host host, Path workDirectory) {
        this(
                host,
                workDirectory,
                new MemoryBudget(host.heap()),
                new LibWebp(host.libraries(), workDirectory.resolve("webp")),
                new AtomicInteger());
    }

    public Decoding decoding() {
        return new Decoding(budget.forOneFile() / 2, webp);
    }

    /** The whole of a file that holds art. The file then knows the hash of these very bytes. */
    public byte[] bytesOf(InputFile file) throws FormatException {
        if (file.stamp().size() <= Limits.FILE_BYTES) {
            Limits.checkMemory("its bytes", file.stamp().size(), budget.forOneFile() / 2);
        }
        filesRead.incrementAndGet();
        return file.readAll(Limits.FILE_BYTES);
    }

    @Override
    public void close() throws IOException {
        webp.close();
    }
}
