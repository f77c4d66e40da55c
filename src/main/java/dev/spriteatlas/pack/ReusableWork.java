package dev.spriteatlas.pack;

import dev.spriteatlas.pack.encode.EncodedFile;
import dev.spriteatlas.pack.measure.MeasurementCache;
import dev.spriteatlas.store.cache.JobCache;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.io.IOException;
import java.util.List;

/** The work of one bake that the next may take over. All of it is keyed by content, so none of it can be stale. */
public record ReusableWork(MeasurementCache measurements, List<EncodedFile> pageFiles) {
    static ReusableWork load(JobCache cache) {
        return cache.earlierWork(ReusableWork::read).orElse(new ReusableWork(new MeasurementCache(), List.of()));
    }

    public static ReusableWork read(StateInput in) {
        return new ReusableWork(MeasurementCache.read(in), in.getAll(EncodedFile::read));
    }

    void save(JobCache cache) throws IOException {
        cache.saveWork(this::write, measurements.dependsOnJdk());
    }

    private void write(StateOutput out) {
        measurements.write(out);
        out.putAll(pageFiles, file -> file.write(out));
    }
}
