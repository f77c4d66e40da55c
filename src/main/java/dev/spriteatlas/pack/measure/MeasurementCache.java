package dev.spriteatlas.pack.measure;

import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measurements by the key of the options that they were made with, and by the content of their files. */
public final class MeasurementCache {
    private final Map<Digest, Map<Digest, Measurement>> byOptions = new LinkedHashMap<>();
    private boolean dependsOnJdk;

    boolean isEmpty() {
        return byOptions.isEmpty();
    }

    /** Null unless there is one for each of the options. */
    @Nullable
    List<Measurement> getAll(List<Options> sizes, Digest file) {
        List<Measurement> found = new ArrayList<>(sizes.size());
        for (Options options : sizes) {
            Measurement measurement = byOptions
                    .getOrDefault(options.seenBy(Step.MEASURE).key(), Map.of())
                    .get(file);
            if (measurement == null) {
                return null;
            }
            found.add(measurement);
        }
        return found;
    }

    public void put(Options options, Digest file, Measurement measurement) {
        put(options.seenBy(Step.MEASURE).key(), file, measurement);
    }

    private void put(Digest options, Digest file, Measurement measurement) {
        byOptions.computeIfAbsent(options, unused -> new LinkedHashMap<>()).put(file, measurement);
        dependsOnJdk |= measurement.dependsOnJdk();
    }

    public boolean dependsOnJdk() {
        return dependsOnJdk;
    }

    public static MeasurementCache read(StateInput in) {
        MeasurementCache cache = new MeasurementCache();
        for (int groups = in.getCount(); groups > 0; groups--) {
            Digest options = in.getDigest();
            for (int files = in.getCount(); files > 0; files--) {
                cache.put(options, in.getDigest(), MeasurementCodec.read(in));
            }
        }
        return cache;
    }

    public void write(StateOutput out) {
        out.putInt(byOptions.size());
        byOptions.forEach((options, byFile) -> {
            out.putDigest(options).putInt(byFile.size());
            byFile.forEach((file, measurement) -> MeasurementCodec.write(measurement, out.putDigest(file)));
        });
    }
}
