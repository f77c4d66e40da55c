package dev.spriteatlas.testing;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.spriteatlas.graphics.image.Image;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Runs the scripts in src/test/browser. */
public final class Browser {
    private Browser() {}

    public static String node(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("node"));
        command.addAll(List.of(arguments));
        return Child.run(new ProcessBuilder(command).directory(new File("src/test/browser")));
    }

    public static JsonObject probe(String name, Path folder, String... more) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("probe.js", name, folder.toString()));
        arguments.addAll(List.of(more));
        return JsonParser.parseString(node(arguments.toArray(String[]::new))).getAsJsonObject();
    }

    public static Image picture(JsonElement dataUrl) {
        return Art.read(Base64.getDecoder().decode(dataUrl.getAsString().split(",")[1]));
    }
}
