package dev.spriteatlas.pack;

import dev.spriteatlas.pack.encode.EncodedFile;
import dev.spriteatlas.pack.read.ImportCache;
import dev.spriteatlas.store.cache.JobCache;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.io.IOException;
import java.util.List;

/** The work of one bake that the next may take over. All of it is keyed by content, so none of it can be stale. */
public record ReusableWork(ImportCache imports, List<EncodedFile> pageFiles) {
    static ReusableWork load(JobCache cache) {
        return cache.earlierWork(ReusableWork::read).orElse(new ReusableWork(new ImportCache(), List.of()));
    }

    public static ReusableWork read(StateInput in) {
        return new ReusableWork(ImportCache.read(in), in.getAll(EncodedFile::read));
    }

    void save(JobCache cache) throws IOException {
        cache.saveWork(this::write, imports.dependsOnJdk());
    }

    private void write(StateOutput out) {
        imports.write(out);
        out.putAll(pageFiles, file -> file.write(out));
    }
}
