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

/** What a job lends to an importer that reads. Threads may share it. */
public final class Reads implements AutoCloseable {
    public static final ProblemKind BAD_IMAGE = ProblemKind.of(
            "image cannot be read",
            "images cannot be read",
            "Mend or export each again, or leave it out with ",
            PackOptions.EXCLUDES,
            ".");

    private final Host host;
    private final Path workDirectory;
    private final MemoryBudget budget;
    private final LibWebp webp;
    private final AtomicInteger filesRead = new AtomicInteger();

    public Reads(Host host, Path workDirectory) {
        this.host = host;
        this.workDirectory = workDirectory;
        this.budget = new MemoryBudget(host.heap());
        this.webp = new LibWebp(host.libraries(), workDirectory.resolve("webp"));
    }

    public Host host() {
        return host;
    }

    /** For scratch files, and for what is kept from bake to bake. */
    public Path workDirectory() {
        return workDirectory;
    }

    public MemoryBudget budget() {
        return budget;
    }

    public Decoding decoding() {
        return new Decoding(budget.forOneFile() / 2, webp);
    }

    /** The whole of a file that holds art. The file then knows the hash of these very bytes. */
    public byte[] bytesOf(InputFile file) throws FormatException {
        Limits.checkMemory(
                "its bytes",
                file.stamp().size() > Limits.FILE_BYTES ? 0 : file.stamp().size(),
                budget.forOneFile() / 2);
        filesRead.incrementAndGet();
        return file.readAll(Limits.FILE_BYTES);
    }

    /** Each time counts. */
    public int filesRead() {
        return filesRead.get();
    }

    @Override
    public void close() throws IOException {
        webp.close();
    }
}
