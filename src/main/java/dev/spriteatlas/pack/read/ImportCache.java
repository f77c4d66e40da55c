package dev.spriteatlas.pack.read;

import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.util.LinkedHashMap;
import java.util.Map;

/** What sources hold, by a hash of the source's key and its files. */
public record ImportCache(Map<Digest, Imported> byKey) {
    public ImportCache() {
        this(new LinkedHashMap<>());
    }

    static Digest keyOf(Source source, Digest files) {
        return files.with(
                source.only() == Source.ALL ? source.key() : source.key().with(Digest.of("piece " + source.only())));
    }

    public void put(Digest key, Imported imported) {
        byKey.put(key, imported);
    }

    public boolean dependsOnJdk() {
        return byKey.values().stream().anyMatch(Imported::dependsOnJdk);
    }

    public static ImportCache read(StateInput in) {
        ImportCache cache = new ImportCache();
        for (int count = in.getCount(); count > 0; count--) {
            cache.put(in.getDigest(), ImportedCodec.read(in));
        }
        return cache;
    }

    public void write(StateOutput out) {
        out.putAll(byKey.entrySet(), entry -> ImportedCodec.write(entry.getValue(), out.putDigest(entry.getKey())));
    }
}
