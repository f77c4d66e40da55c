package dev.spriteatlas.maven;

import dev.spriteatlas.live.compile.Jdk;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.process.JavaCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds the JDK that a module is compiled with, since an older one could not run its classes. */
final class GameJdk {
    /** The agent in the game's JVM needs Java 17, so a game with an older JDK runs on Maven's. */
    private static final int OLDEST_VERSION = 17;

    private final LiveMojo running;
    private final ToolchainManager toolchains;
    private final Map<MavenProject, Choice> choices = new HashMap<>();

    /** @param target the version of Java that the module's classes need, or 0 if the POM does not say */
    private record Choice(Jdk jdk, int target) {}

    GameJdk(LiveMojo running, ToolchainManager toolchains) {
        this.running = running;
        this.toolchains = toolchains;
    }

    Path javaToCompile(MavenProject module) throws IOException, MojoExecutionException {
        return choiceOf(module).jdk().java();
    }

    /** That of the launcher, unless another of the game's modules is compiled for a later Java. */
    Path javaToRun(MavenProject launcher, List<MavenProject> modules) throws IOException, MojoExecutionException {
        Jdk jdk = choiceOf(launcher).jdk();
        for (MavenProject module : modules) {
            Choice choice = choiceOf(module);
            if (choice.target() > jdk.version().orElse(Integer.MAX_VALUE)) {
                jdk = choice.jdk();
            }
        }
        return jdk.java();
    }

    private Choice choiceOf(MavenProject module) throws IOException, MojoExecutionException {
        Choice choice = choices.get(module);
        if (choice == null) {
            choice = choose(module);
            choices.put(module, choice);
        }
        return choice;
    }

    /** In the compiler plugin's order: its executable, its own toolchain, and then the module's toolchain. */
    private Choice choose(MavenProject module) throws IOException, MojoExecutionException {
        Optional<PlannedGoal> compile =
                PlannedGoal.of(running, module.getExecutionProject(), "maven-compiler-plugin", "compile").stream()
                        .findFirst();
        Optional<Jdk> named = compile.flatMap(goal -> ofExecutable(goal, module))
                .or(() -> compile.flatMap(this::toolchainOf)
                        .or(() -> selectedFor(module))
                        .map(toolchain -> toolchain.findTool("java"))
                        .map(java -> new Jdk(Path.of(java))));
        boolean usable = named.isPresent() && named.get().version().orElse(OLDEST_VERSION) >= OLDEST_VERSION;
        int target = compile.flatMap(goal -> goal.text("release").or(() -> goal.text("target")))
                .filter(version -> version.matches("\\d{1,4}"))
                .map(Integer::parseInt)
                .orElse(0);
        return new Choice(usable ? named.get() : new Jdk(JavaCommand.ownJava()), target);
    }

    private Optional<Jdk> ofExecutable(PlannedGoal compile, MavenProject module) {
        Optional<String> javac = compile.text("executable");
        if (javac.isEmpty() || !compile.isSet("fork")) {
            return Optional.empty();
        }
        Optional<Jdk> jdk = Jdk.behind(javac.get(), module.getBasedir().toPath());
        if (jdk.isEmpty()) {
            running.buildLog()
                    .warn(
                            Message.of(
                                    "The compiler " + javac.get() + " does not say which JDK it belongs to, so ",
                                    module.getArtifactId(),
                                    " uses its toolchain or Maven's JDK. Name a JDK's bin/javac as the compiler's executable."));
        }
        return jdk;
    }

    private Optional<Toolchain> toolchainOf(PlannedGoal compile) {
        Map<String, String> requirements = new HashMap<>();
        for (Xpp3Dom requirement : compile.elements("jdkToolchain")) {
            compile.valueOf(requirement).ifPresent(value -> requirements.put(requirement.getName(), value));
        }
        return requirements.isEmpty()
                ? Optional.empty()
                : toolchains.getToolchains(running.session, "jdk", requirements).stream()
                        .findFirst();
    }

    private Optional<Toolchain> selectedFor(MavenProject module) {
        MavenSession ofModule = running.session.clone();
        ofModule.setCurrentProject(module);
        return Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", ofModule));
    }
}
