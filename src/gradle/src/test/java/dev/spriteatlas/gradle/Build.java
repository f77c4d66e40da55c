package dev.spriteatlas.gradle;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.gradle.testkit.runner.BuildResult;
import org.gradle.testkit.runner.GradleRunner;
import org.gradle.testkit.runner.TaskOutcome;

/** A Gradle project in a folder, always built with the configuration cache. Its build cache lies beside the folder. */
record Build(Path folder) {
    static final String PLUGINS = "plugins { id 'application'; id 'dev.spriteatlas' }\n";

    static Build of(Path folder, String script, String... modules) throws IOException {
        Build build = new Build(folder);
        build.write(
                "settings.gradle",
                "rootProject.name = 'game'\nbuildCache.local.directory = file('../cache')\n"
                        + (modules.length == 0 ? "" : "include '" + String.join("', '", modules) + "'"));
        for (String module : modules) {
            build.write(module + "/build.gradle", "");
        }
        build.write(script.contains("id(\"") ? "build.gradle.kts" : "build.gradle", script);
        return build;
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.writeString(path(name), text);
    }

    void delete(String name) throws IOException {
        try (Stream<Path> files = Files.walk(path(name))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    String text(String name) throws IOException {
        return Files.readString(path(name));
    }

    void paint(String name, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        image.setRGB(3, 3, rgb);
        Files.createDirectories(path(name).getParent());
        ImageIO.write(image, "png", path(name).toFile());
    }

    List<String> filesIn(String name) throws IOException {
        try (Stream<Path> files = Files.walk(path(name))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> Job.relative(path(name), file))
                    .toList();
        }
    }

    List<String> jar(String name) throws IOException {
        try (ZipFile jar = new ZipFile(path(name).toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }

    GradleRunner runner(String... arguments) {
        List<String> all = new ArrayList<>(List.of("--configuration-cache", "--warning-mode=fail"));
        all.addAll(List.of(arguments));
        return GradleRunner.create()
                .withPluginClasspath()
                .withProjectDir(folder.toFile())
                .withArguments(all);
    }

    BuildResult run(String... arguments) {
        return runner(arguments).build();
    }

    String failure(String... arguments) {
        return runner(arguments).buildAndFail().getOutput();
    }

    /** With the build cache. */
    TaskOutcome pack() {
        return run("packAtlas", "--build-cache").task(":packAtlas").getOutcome();
    }
}
