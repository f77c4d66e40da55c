package dev.spriteatlas.maven;

import dev.spriteatlas.support.process.JavaCommand;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds the JDK that a module is compiled with, since an older one could not run its classes. */
record GameJdk(MavenSession session, ToolchainManager toolchains) {
    /** The agent in the game's JVM needs Java 17, so a game with an older toolchain runs on Maven's JDK. */
    private static final Pattern TOO_OLD = Pattern.compile("(?m)^JAVA_VERSION=\"(9|1[0-6]?)[.\"]");

    Path javaOf(MavenProject module) throws IOException {
        Optional<Path> java = ofCompiler(module)
                .or(() -> selectedFor(module))
                .map(jdk -> jdk.findTool("java"))
                .map(Path::of);
        return java.isEmpty() || isTooOld(java.get()) ? JavaCommand.ownJava() : java.get();
    }

    private Optional<Toolchain> ofCompiler(MavenProject module) {
        Plugin compiler = module.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
        if (compiler == null
                || !(compiler.getConfiguration() instanceof Xpp3Dom configuration)
                || configuration.getChild("jdkToolchain") == null) {
            return Optional.empty();
        }
        Map<String, String> requirements = new HashMap<>();
        for (Xpp3Dom requirement : configuration.getChild("jdkToolchain").getChildren()) {
            requirements.put(requirement.getName(), requirement.getValue());
        }
        return toolchains.getToolchains(session, "jdk", requirements).stream().findFirst();
    }

    private Optional<Toolchain> selectedFor(MavenProject module) {
        MavenSession ofModule = session.clone();
        ofModule.setCurrentProject(module);
        return Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", ofModule));
    }

    private static boolean isTooOld(Path java) throws IOException {
        Path release = java.resolveSibling("../release").normalize();
        return Files.exists(release)
                && TOO_OLD.matcher(Files.readString(release, StandardCharsets.ISO_8859_1))
                        .find();
    }
}
