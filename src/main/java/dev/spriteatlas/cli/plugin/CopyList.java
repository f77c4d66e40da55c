package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Names the copies of a {@link Mirror}, with their hashes, in their own folder. So they are still known when the user has deleted
 * the build's state. The list is a {@code .gitignore}, which also keeps the copies out of version control.
 *
 * @param heading the first line. It names the project, since several may copy into one folder
 */
record CopyList(Path file, String heading) {
    private static final String IGNORE_FILE = ".gitignore";

    /** For a folder with an ignore file of the user's. Gradle and Android ship no file with such a name. */
    private static final String OTHER_FILE = ".atlas-copies~";

    private static final Pattern ENTRY = Pattern.compile("(?m)^# (\\w+)\\R/(.+)$");

    static CopyList in(Path folder, Path project) throws IOException {
        String owner = Objects.equals(folder.getRoot(), project.getRoot())
                ? folder.relativize(project).toString().replace('\\', '/')
                : PathNames.fileName(project);
        String heading = "# Written by the atlas plugin of the project in \"" + owner + "\", as are the files below.";
        CopyList usual = new CopyList(folder.resolve(IGNORE_FILE), heading);
        CopyList other = new CopyList(folder.resolve(OTHER_FILE), heading);
        boolean isTaken = Files.exists(usual.file) && usual.read().isEmpty();
        return isTaken || !other.read().isEmpty() ? other : usual;
    }

    /** Empty unless the file is this project's list. */
    private String read() throws IOException {
        String text = Files.isRegularFile(file) ? Texts.skim(Files.readAllBytes(file)) : "";
        return text.startsWith(heading) ? text : "";
    }

    /** The list is among them, with the hash that it has if nobody has added to it. */
    Map<Path, Set<Digest>> copies() throws IOException {
        String text = read();
        Map<Path, Digest> copies = new LinkedHashMap<>();
        ENTRY.matcher(text).results().forEach(entry -> {
            String name = entry.group(2).replaceAll("\\\\(.)", "$1");
            Digest.parse(entry.group(1))
                    .filter(hash -> PathNames.staysBelow(name))
                    .ifPresent(hash -> copies.put(PathNames.resolve(PathNames.parent(file), name), hash));
        });
        Map<Path, Set<Digest>> listed = new HashMap<>();
        copies.forEach((copy, hash) -> listed.put(copy, Set.of(hash)));
        if (!text.isEmpty()) {
            listed.put(file, Set.of(Digest.of(text(copies))));
        }
        return listed;
    }

    String textFor(List<Output> outputs) {
        Map<Path, Digest> copies = new LinkedHashMap<>();
        outputs.forEach(output -> copies.put(output.target(), output.content().digest()));
        return text(copies);
    }

    private String text(Map<Path, Digest> copies) {
        StringBuilder text = new StringBuilder(heading + "\n/" + PathNames.fileName(file) + "\n");
        copies.forEach((copy, hash) -> text.append("# " + hash + "\n/")
                .append(PathNames.relative(PathNames.parent(file), copy).replaceAll("[\\\\*?\\[ ]", "\\\\$0"))
                .append('\n'));
        return text.toString();
    }
}
