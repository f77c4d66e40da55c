package dev.spriteatlas.cli;

import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.process.Libraries;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Unpacks the native encoders' jars from the command line's own jar. */
record PackagedLibraries(Path folder) implements Libraries {
    @Override
    public List<Path> resolve(List<String> coordinates) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String artifact : coordinates) {
            jars.add(unpack(Libraries.fileName(artifact)));
        }
        return jars;
    }

    private Path unpack(String name) throws IOException {
        Path jar = folder.resolve(name);
        try (InputStream in = PackagedLibraries.class.getResourceAsStream("encoders/" + name)) {
            if (in == null) {
                throw new IOException("the encoder " + name + " is missing from this jar");
            }
            byte[] content = in.readAllBytes();
            if (!Files.exists(jar) || !Arrays.equals(Files.readAllBytes(jar), content)) {
                Renames.write(jar, content);
            }
        }
        return jar;
    }
}
