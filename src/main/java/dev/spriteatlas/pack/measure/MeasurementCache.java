package dev.spriteatlas.pack.measure;

import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measurements by the key of the recipe that they were made with, and by the content of their files. */
public final class MeasurementCache {
    private final Map<Digest, Map<Digest, Measurement>> byRecipe = new LinkedHashMap<>();
    private boolean dependsOnJdk;

    boolean isEmpty() {
        return byRecipe.isEmpty();
    }

    /** Null unless there is one for each of the recipes. */
    @Nullable
    List<Measurement> getAll(List<Recipe> sizes, Digest file) {
        List<Measurement> found = new ArrayList<>(sizes.size());
        for (Recipe recipe : sizes) {
            Measurement measurement =
                    byRecipe.getOrDefault(recipe.key(), Map.of()).get(file);
            if (measurement == null) {
                return null;
            }
            found.add(measurement);
        }
        return found;
    }

    public void put(Recipe recipe, Digest file, Measurement measurement) {
        put(recipe.key(), file, measurement);
    }

    private void put(Digest recipe, Digest file, Measurement measurement) {
        byRecipe.computeIfAbsent(recipe, unused -> new LinkedHashMap<>()).put(file, measurement);
        dependsOnJdk |= measurement.dependsOnJdk();
    }

    public boolean dependsOnJdk() {
        return dependsOnJdk;
    }

    public static MeasurementCache read(StateInput in) {
        MeasurementCache cache = new MeasurementCache();
        for (int groups = in.getCount(); groups > 0; groups--) {
            Digest recipe = in.getDigest();
            for (int files = in.getCount(); files > 0; files--) {
                cache.put(recipe, in.getDigest(), MeasurementCodec.read(in));
            }
        }
        return cache;
    }

    public void write(StateOutput out) {
        out.putInt(byRecipe.size());
        byRecipe.forEach((recipe, byFile) -> {
            out.putDigest(recipe).putInt(byFile.size());
            byFile.forEach((file, measurement) -> MeasurementCodec.write(measurement, out.putDigest(file)));
        });
    }
}
