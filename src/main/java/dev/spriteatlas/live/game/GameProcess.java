package dev.spriteatlas.live.game;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.files.ScratchFolder;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.process.JavaCommand;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** The running game. It does not outlive the build, however that ends. */
final class GameProcess implements AutoCloseable {
    private static final long GRACE_SECONDS = 3;

    private final ScratchFolder folder;
    private final RestartFile restartFile;
    private final UsesFile usesFile;
    private final Process process;

    /** The work directory gets the agent's jar, its mail and, for a long class path, an argument file. */
    GameProcess(Game game, Path workDirectory) throws IOException {
        this.folder = ScratchFolder.in(workDirectory);
        // Each start has its own, so that a late request of the game before cannot restart this one.
        this.restartFile = new RestartFile(folder.path().resolve("restart"));
        this.usesFile = new UsesFile(folder.path().resolve("uses"), game);
        List<String> options = new ArrayList<>();
        Path agent = writeAgent(folder.path().resolve("agent.jar"), game.workingDirectory());
        options.add("-javaagent:" + agent + "=" + ProcessHandle.current().pid() + ","
                + folder.path().toUri().toASCIIString());
        // The drawing classes then forgive a name that has vanished.
        options.add("-Datlas.live=true");
        options.add(restartFile.jvmOption());
        options.add(usesFile.jvmOption());
        options.addAll(JvmOptions.forJavaFx(game));
        options.addAll(game.jvmArguments());
        this.process = new ProcessBuilder(JavaCommand.of(
                        game.java(), options, game.classPath(), game.mainClass(), game.arguments(), folder.path()))
                .directory(game.workingDirectory().toFile())
                .inheritIO()
                .start();
    }

    /** Returns the jar's path, which cannot hold an equals sign, since the agent's argument starts at the first one. */
    private static Path writeAgent(Path jar, Path gameDirectory) throws IOException {
        java.util.jar.Manifest manifest = new java.util.jar.Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", GameAgent.class.getName());
        manifest.getMainAttributes().putValue("Can-Redefine-Classes", "true");
        String classFile = GameAgent.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream in = requireNonNull(GameAgent.class.getResourceAsStream("/" + classFile))) {
            out.putNextEntry(new JarEntry(classFile));
            in.transferTo(out);
        }
        boolean plain = jar.toString().indexOf('=') < 0 && Names.isAscii(jar.toString());
        return plain || !Objects.equals(jar.getRoot(), gameDirectory.getRoot())
                ? jar
                : gameDirectory.toRealPath().relativize(jar.toRealPath());
    }

    Mailbox mailbox() {
        return new Mailbox(folder.path(), process::isAlive);
    }

    RestartFile restartFile() {
        return restartFile;
    }

    UsesFile usesFile() {
        return usesFile;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    int exitStatus() {
        return process.exitValue();
    }

    /** Asks the game to end, and kills it if it does not. Any thread may call it, any number of times. */
    @Override
    public void close() {
        process.destroy();
        try {
            if (!process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        }
        folder.close();
    }
}
