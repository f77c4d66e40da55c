package dev.spriteatlas.assets;

import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A hidden list of the outputs with their hashes, by which a bake knows its own files when it has no journal. */
record Receipt(Path file) {
    static String text(Map<String, Output> outputs) {
        StringBuilder text = new StringBuilder();
        outputs.forEach((name, output) ->
                text.append(output.content().digest()).append("  ").append(name).append('\n'));
        return text.toString();
    }

    /** The listed files, and the list itself. */
    EarlierOutputs read() throws IOException {
        if (!Files.isRegularFile(file)) {
            return Map::of;
        }
        Map<Path, Set<Digest>> listed = new LinkedHashMap<>();
        for (String line : Texts.decode(Files.readAllBytes(file)).lines().toList()) {
            String[] parts = line.split("  ", 2);
            Optional<Digest> content = Digest.parse(parts[0]);
            if (parts.length == 2 && content.isPresent() && PathNames.staysBelow(parts[1])) {
                listed.put(PathNames.resolve(PathNames.parent(file), parts[1]), Set.of(content.get()));
            }
        }
        return EarlierOutputs.selfProving(file, listed);
    }
}
