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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A hidden list of the outputs with their hashes, by which a bake knows its own files when it has no journal.
 *
 * @param sources the folders that a command bakes, by which it knows its list; none for an execution of a POM
 */
record Receipt(Path file, List<String> sources) {
    static final String PREFIX = ".atlas-assets-";
    private static final String SOURCE = "source";

    String text(Map<String, Output> outputs) {
        StringBuilder text = new StringBuilder();
        sources.forEach(source -> text.append(SOURCE + "  ").append(source).append('\n'));
        outputs.forEach((name, output) ->
                text.append(output.content().digest()).append("  ").append(name).append('\n'));
        return text.toString();
    }

    /** Reads all the lists in the folder. A list is this job's too if the command has since gained, lost or renamed a source folder. */
    EarlierOutputs read() throws IOException {
        Map<Path, Set<Digest>> own = new LinkedHashMap<>();
        Set<Path> ofOthers = new HashSet<>();
        for (Path list : listsInFolder()) {
            List<String> itsSources = new ArrayList<>();
            Map<Path, Set<Digest>> listed = read(list, itsSources);
            boolean isAkin = !sources.isEmpty()
                    && !itsSources.isEmpty()
                    && (sources.containsAll(itsSources)
                            || itsSources.containsAll(sources)
                            || itsSources.stream().noneMatch(this::exists));
            if (list.equals(file) || isAkin) {
                own.putAll(listed);
                own.put(list, Set.of(Fingerprint.of(list).digest()));
            } else {
                ofOthers.addAll(listed.keySet());
            }
        }
        return new Listed(own, ofOthers);
    }

    private boolean exists(String source) {
        return Files.exists(PathNames.resolve(PathNames.parent(file), source).normalize());
    }

    private record Listed(Map<Path, Set<Digest>> files, Set<Path> ofOthers) implements EarlierOutputs {}

    private List<Path> listsInFolder() throws IOException {
        if (!Files.isDirectory(PathNames.parent(file))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(PathNames.parent(file))) {
            return files.filter(each -> PathNames.fileName(each).startsWith(PREFIX) && Files.isRegularFile(each))
                    .sorted()
                    .toList();
        }
    }

    private static Map<Path, Set<Digest>> read(Path list, List<String> sources) throws IOException {
        Map<Path, Set<Digest>> listed = new LinkedHashMap<>();
        for (String line : Texts.skim(Files.readAllBytes(list)).lines().toList()) {
            String[] parts = line.split("  ", 2);
            Optional<Digest> content = Digest.parse(parts[0]);
            if (parts.length == 2 && parts[0].equals(SOURCE)) {
                sources.add(parts[1]);
            } else if (parts.length == 2 && content.isPresent() && PathNames.staysBelow(parts[1])) {
                listed.put(PathNames.resolve(PathNames.parent(list), parts[1]), Set.of(content.get()));
            }
        }
        return listed;
    }
}
