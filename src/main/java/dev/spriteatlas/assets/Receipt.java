package dev.spriteatlas.assets;

import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A hidden list of the outputs with their hashes, by which a bake knows its own files when it has no journal. */
record Receipt(Path file) {
    static String text(Map<String, Output> outputs) {
        StringBuilder text = new StringBuilder();
        outputs.forEach((name, output) ->
                text.append(output.content().digest()).append("  ").append(name).append('\n'));
        return text.toString();
    }

    /** The listed files that nobody has edited, and the list itself. Those in the journal need no such proof. */
    EarlierOutputs read(Set<Path> journalled) throws IOException {
        Set<Path> files = new HashSet<>();
        if (!journalled.contains(file) && Files.isRegularFile(file)) {
            files.add(file);
            for (String line : Texts.decode(Files.readAllBytes(file)).lines().toList()) {
                String name = line.replaceFirst("^\\p{XDigit}*  ", "");
                Path output = PathNames.isPortable(name) ? PathNames.resolve(PathNames.parent(file), name) : file;
                if (Files.isRegularFile(output)
                        && line.startsWith(Fingerprint.of(output).digest() + "  ")) {
                    files.add(output);
                }
            }
        }
        return new EarlierOutputs() {
            @Override
            public Set<Path> files() {
                return files;
            }

            @Override
            public boolean isUnedited(Path output, Digest content) {
                return files.contains(output);
            }
        };
    }
}
