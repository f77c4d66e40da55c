package dev.spriteatlas.pack.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A script in the job's state that an open preview runs again and again. Its first line names the last good bake, and its
 * second has the problems of the last try.
 */
public record PreviewStatus(AtlasFiles names) {

    private Path file() {
        return names.stateDirectory().resolve("preview-status.js");
    }

    /** Relative to the preview. */
    String folderUrl() {
        return PathNames.parent(names.preview())
                .relativize(names.stateDirectory())
                .toString()
                .replace('\\', '/');
    }

    /** Leaves the script that {@link Preview#writeUpdateTo} has written, for an open preview to find. */
    public void offerUpdate(Path staged) throws IOException {
        Renames.replace(staged, names.stateDirectory().resolve("preview-update.js"));
    }

    public void baked(Digest bake) throws IOException {
        Renames.write(file(), script("atlasBaked(\"" + bake + "\");", "").getBytes(UTF_8));
    }

    /** An empty report takes the last one back. */
    public void report(String problems) throws IOException {
        String old = Files.exists(file()) ? new String(Files.readAllBytes(file()), UTF_8) : "";
        String text = script(old.lines().findFirst().orElse(""), problems);
        if (!text.equals(old)) {
            Renames.write(file(), text.getBytes(UTF_8));
        }
    }

    /** An open preview then says that it does not follow the bakes. */
    public void withdraw() {
        Renames.deleteIfPossible(file());
    }

    private static String script(String firstLine, String problems) {
        return firstLine + "\natlasProblems(" + new JsonPrimitive(problems) + ");\n";
    }
}
