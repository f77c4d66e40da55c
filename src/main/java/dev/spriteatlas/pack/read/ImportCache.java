package dev.spriteatlas.pack.read;

import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What sources hold, by the key of the source and the hash of its files. */
public final class ImportCache {
    private final Map<Digest, Map<Digest, Imported>> bySource = new LinkedHashMap<>();
    private boolean dependsOnJdk;

    boolean isEmpty() {
        return bySource.isEmpty();
    }

    static Digest keyOf(Source source) {
        return source.only() == Source.ALL ? source.key() : source.key().with(Digest.of("piece " + source.only()));
    }

    @Nullable
    Imported get(Digest source, Digest files) {
        return bySource.getOrDefault(source, Map.of()).get(files);
    }

    public void put(Digest source, Digest files, Imported imported) {
        bySource.computeIfAbsent(source, unused -> new LinkedHashMap<>()).put(files, imported);
        dependsOnJdk |= imported.dependsOnJdk();
    }

    public boolean dependsOnJdk() {
        return dependsOnJdk;
    }

    public static ImportCache read(StateInput in) {
        ImportCache cache = new ImportCache();
        for (int groups = in.getCount(); groups > 0; groups--) {
            Digest source = in.getDigest();
            for (int files = in.getCount(); files > 0; files--) {
                cache.put(source, in.getDigest(), ImportedCodec.read(in));
            }
        }
        return cache;
    }

    public void write(StateOutput out) {
        out.putInt(bySource.size());
        bySource.forEach((source, byFiles) -> {
            out.putDigest(source).putInt(byFiles.size());
            byFiles.forEach((files, imported) -> ImportedCodec.write(imported, out.putDigest(files)));
        });
    }
}
