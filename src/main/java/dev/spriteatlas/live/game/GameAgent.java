package dev.spriteatlas.live.game;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs in the game's JVM, as a Java agent. It swaps classes when the build asks through a {@link Mailbox}, and ends the
 * game if that build is killed. It is alone in its jar, so it uses no other class of the plugin and has no nested one.
 */
public final class GameAgent implements Runnable {
    static final String REQUEST = "request";
    static final String ANSWER = "answer";
    /** Asks which of the classes are loaded. */
    static final String LOADED = "loaded";
    /** Answered with the JVM's objection, or with nothing. */
    static final String SWAP = "swap";
    /** Asks for the methods that some thread is still running as they were before a swap. */
    static final String STILL_RUNNING = "still running";

    private static final long POLL_MILLIS = 10;
    private static final int POLLS_BETWEEN_SIGNS_OF_LIFE = 25;
    /** For the game's shutdown hooks. */
    private static final long GRACE_MILLIS = 3000;

    private final long buildPid;
    private final Path mailbox;
    private final Instrumentation jvm;

    private GameAgent(long buildPid, Path mailbox, Instrumentation jvm) {
        this.buildPid = buildPid;
        this.mailbox = mailbox;
        this.jvm = jvm;
    }

    /** Takes the process id of the build, a comma, and the mailbox's URI. */
    public static void premain(String argument, Instrumentation jvm) {
        String[] parts = argument.split(",", 2);
        startDaemon(new GameAgent(Long.parseLong(parts[0]), Path.of(URI.create(parts[1])), jvm));
    }

    private static void startDaemon(Runnable task) {
        Thread thread = new Thread(task, "atlas-agent");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        Optional<ProcessHandle> build = ProcessHandle.of(buildPid);
        boolean startedByBuild = isChildOfBuild();
        // A killed build that its own parent has not yet reaped still counts as alive, but has lost its children.
        while (build.isPresent() && build.get().isAlive() && (!startedByBuild || isChildOfBuild())) {
            for (int poll = 0; poll < POLLS_BETWEEN_SIGNS_OF_LIFE; poll++) {
                pause(POLL_MILLIS);
                serve();
            }
        }
        startDaemon(() -> System.exit(1));
        pause(GRACE_MILLIS);
        Runtime.getRuntime().halt(1);
    }

    private boolean isChildOfBuild() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        return parent.isPresent() && parent.get().pid() == buildPid;
    }

    private void serve() {
        Path request = mailbox.resolve(REQUEST);
        if (!Files.exists(request)) {
            return;
        }
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(request)));
            Files.delete(request);
            String question = in.readUTF();
            Map<String, byte[]> classes = new HashMap<>();
            while (in.available() > 0) {
                classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
            Path draft = Files.write(mailbox.resolve("draft"), answer(question, classes));
            Files.move(draft, mailbox.resolve(ANSWER), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // The build gets no answer, and restarts the game.
        }
    }

    private List<String> answer(String question, Map<String, byte[]> classes) {
        List<String> names = new ArrayList<>();
        List<ClassDefinition> definitions = new ArrayList<>();
        for (Class<?> loaded : jvm.getAllLoadedClasses()) {
            byte[] bytes = classes.get(loaded.getName());
            if (bytes != null) {
                names.add(loaded.getName());
                definitions.add(new ClassDefinition(loaded, bytes));
            }
        }
        return switch (question) {
            case LOADED -> names;
            case SWAP -> swap(definitions);
            default -> obsoleteMethods();
        };
    }

    private List<String> swap(List<ClassDefinition> definitions) {
        try {
            jvm.redefineClasses(definitions.toArray(new ClassDefinition[0]));
            return List.of();
        } catch (ClassNotFoundException
                | UnmodifiableClassException
                | RuntimeException
                | LinkageError
                | InternalError e) {
            return List.of(requireNonNullElse(e.getMessage(), e.toString()));
        }
    }

    /** The JVM gives no source file for a frame whose class has been replaced. */
    private static List<String> obsoleteMethods() {
        List<String> methods = new ArrayList<>();
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getFileName() == null) {
                    methods.add(frame.getClassName() + "." + frame.getMethodName());
                }
            }
        }
        return methods;
    }

    private static void pause(long millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }
}
