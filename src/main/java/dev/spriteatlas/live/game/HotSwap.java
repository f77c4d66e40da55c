package dev.spriteatlas.live.game;

import dev.spriteatlas.live.compile.Ancestry;
import dev.spriteatlas.live.compile.ClassChange;
import dev.spriteatlas.live.compile.ClassFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Brings changed classes into one run of the game. */
final class HotSwap {
    /** A method that the game calls in each frame has returned by then. */
    private static final Duration TIME_TO_RETURN = Duration.ofSeconds(1);

    private static final String NO_ANSWER = "it does not answer";

    private final Mailbox mailbox;
    private final List<Path> classPath;
    /** What the game has loaded under each name, or would. */
    private final Map<String, ClassFile> inGame;

    private final Set<String> swappedMethods = new TreeSet<>();
    private long swappedAt;

    HotSwap(Mailbox mailbox, Map<String, ClassFile> atStart, List<Path> classPath) {
        this.classPath = classPath;
        this.mailbox = mailbox;
        this.inGame = new HashMap<>(atStart);
    }

    /** Returns why the game must start again instead, if it must. */
    Optional<String> apply(List<ClassFile> changed) throws IOException {
        Optional<List<String>> loaded = mailbox.ask(GameAgent.LOADED, changed);
        if (loaded.isEmpty()) {
            return Optional.of(NO_ANSWER);
        }
        List<ClassChange> changes = new ArrayList<>();
        List<ClassChange> unloaded = new ArrayList<>();
        for (ClassFile fresh : changed) {
            ClassFile old = inGame.put(fresh.name(), fresh);
            if (old != null) {
                (loaded.get().contains(fresh.javaName()) ? changes : unloaded).add(new ClassChange(old, fresh));
            }
        }
        try (Ancestry ancestry = new Ancestry(inGame, classPath)) {
            Optional<String> obstacle = ClassChange.obstacleAmong(changes, unloaded, ancestry);
            if (obstacle.isPresent()) {
                return obstacle;
            }
        }
        changes.forEach(change -> swappedMethods.addAll(change.changedMethods()));
        List<ClassFile> replacements =
                changes.stream().map(ClassChange::replacement).toList();
        replacements.forEach(replacement -> inGame.put(replacement.name(), replacement));
        Optional<List<String>> objections = mailbox.ask(GameAgent.SWAP, replacements);
        swappedAt = System.nanoTime();
        return objections.isEmpty()
                ? Optional.of(NO_ANSWER)
                : objections.get().stream().findFirst().map(objection -> "its JVM refuses the swap: " + objection);
    }

    /** The swapped methods whose new code will not run. Each is given once, a moment after its swap. */
    Set<String> takeMethodsWithoutEffect() throws IOException {
        if (swappedMethods.isEmpty() || System.nanoTime() - swappedAt < TIME_TO_RETURN.toNanos()) {
            return Set.of();
        }
        List<String> running = mailbox.ask(GameAgent.STILL_RUNNING, List.of()).orElse(List.of());
        Set<String> methods = new TreeSet<>(swappedMethods);
        methods.removeIf(method -> !running.contains(method) && !method.endsWith(".main"));
        swappedMethods.clear();
        return methods;
    }
}
