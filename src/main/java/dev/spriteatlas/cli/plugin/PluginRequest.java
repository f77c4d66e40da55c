package dev.spriteatlas.cli.plugin;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a build tool's plugin asks for, as a JSON file. The plugin and this jar ship together, so the format may change freely.
 * A relative path starts in the base directory.
 *
 * @param watch whether to keep the jobs and the mirror current until standard input closes
 * @param jobs all those of the project, so that the files of any other job are leftovers
 * @param libraries the jars that the game runs with
 * @param mirror copies to keep, once the jobs have run
 * @param game a game to play, with the jobs and the mirror kept current until it ends
 */
public record PluginRequest(
        Tool tool,
        String baseDirectory,
        String buildDirectory,
        boolean force,
        boolean watch,
        List<JobSettings> jobs,
        List<String> libraries,
        @Nullable MirrorFolders mirror,
        @Nullable GameCommand game) {
    /**
     * One job.
     *
     * @param goal {@code pack} or {@code assets}
     * @param id tells the job from the others of its goal
     * @param typed the text of each option, by name. A list has an item on each line
     */
    record JobSettings(String goal, String id, Map<String, String> typed) {}

    /**
     * The folders of a {@link Mirror}.
     *
     * @param from empty to remove the copies
     * @param sources the folders of art, in which no copy may lie
     */
    record MirrorFolders(List<String> from, String to, String state, List<String> sources) {}

    /** How the build tool would start the game. */
    record GameCommand(
            String java,
            String mainClass,
            List<String> classPath,
            List<String> jvmArguments,
            List<String> arguments,
            String workingDirectory) {}

    public static PluginRequest read(Path file) throws IOException {
        return new Gson().fromJson(Files.readString(file), PluginRequest.class);
    }

    /** Whether a person waits for each save to show, so that drafts will do. */
    public boolean isLive() {
        return watch || game != null;
    }
}
