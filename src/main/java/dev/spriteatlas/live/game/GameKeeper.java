package dev.spriteatlas.live.game;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.live.compile.ClassFile;
import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps a game running on the classes that are on disk, through swaps, restarts and crashes. */
public final class GameKeeper implements AutoCloseable {
    /** Another compiler writes its classes one by one. */
    private static final long SETTLING_MILLIS = 100;

    private static final int MOST_SETTLING_ROUNDS = 30;

    private final Game game;
    private final LiveCode code;
    private final BuildLog log;
    private final Map<String, ClassFile> known = new HashMap<>();
    private volatile @Nullable Run run;
    private boolean closed;
    /** How many rebuilds there had been when the game crashed; empty while it runs. */
    private OptionalLong crashedAfter = OptionalLong.empty();
    /** Why the game must start again once the jobs in hand are done. */
    private Optional<String> dueRestart = Optional.empty();

    private record Run(GameProcess process, HotSwap swap) {}

    public GameKeeper(Game game, LiveCode code, BuildLog log) {
        this.game = game;
        this.code = code;
        this.log = log;
    }

    /** Ends the game first, if it runs. */
    public synchronized void start() throws IOException {
        if (closed) {
            return;
        }
        endGame();
        refreshClasses();
        takeChangedClasses();
        GameProcess process = new GameProcess(game, code.workDirectory());
        run = new Run(process, new HotSwap(process.mailbox(), known, game.classPath()));
        crashedAfter = OptionalLong.empty();
        dueRestart = Optional.empty();
    }

    /** Waits for the next {@link #attend}, so that a save which reaches several jobs restarts the game once. */
    public void restartSoon(String reason) {
        dueRestart = dueRestart.or(() -> Optional.of(reason));
    }

    /** Restarts the game soon, unless it takes each of a job's replaced files by itself. */
    public void show(Set<Path> replaced, GameFiles baked) throws IOException {
        Run current = run;
        if (current == null || replaced.isEmpty()) {
            return;
        }
        List<String> stale = current.process().usesFile().staleAmong(replaced, baked).stream()
                .map(file -> PathNames.relative(baked.folder(), file))
                .toList();
        if (!stale.isEmpty()) {
            restartSoon("it does not reload " + Words.some(stale));
        }
    }

    private void restart(String reason) throws IOException {
        log.info("Restarting the game, since " + reason + ".");
        start();
    }

    /** Answers classes that have changed on disk, whoever compiled them. */
    public Outcome followClasses() throws IOException {
        Run current = run;
        if (current == null) {
            return Outcome.NOTHING_TO_DO;
        }
        for (int round = 0; refreshClasses() && round < MOST_SETTLING_ROUNDS; round++) {
            FileErrors.pause(SETTLING_MILLIS);
        }
        List<ClassFile> changed = takeChangedClasses();
        if (changed.isEmpty()) {
            return Outcome.NOTHING_TO_DO;
        }
        Optional<String> obstacle = code.onChange() == OnCodeChange.SWAP
                ? current.swap().apply(changed)
                : Optional.of("its code has changed");
        if (obstacle.isEmpty()) {
            return Outcome.done("Swapped "
                    + Words.some(changed.stream().map(ClassFile::javaName).toList()));
        }
        if (current.process().isAlive()) {
            restart(obstacle.get());
        } else if (current.process().exitStatus() != 0) {
            startAfterCrash();
        }
        return Outcome.done("");
    }

    private boolean refreshClasses() throws IOException {
        boolean changed = false;
        for (ClassFolder folder : code.folders()) {
            changed |= folder.refresh();
        }
        return changed;
    }

    /** A class that is gone stays known, since a build beside this one deletes classes before it writes them again. */
    private List<ClassFile> takeChangedClasses() {
        Map<String, ClassFile> onClassPath = new TreeMap<>();
        code.folders().forEach(folder -> folder.classes().forEach(onClassPath::putIfAbsent));
        List<ClassFile> changed = onClassPath.values().stream()
                .filter(found -> !found.hasTheBytesOf(known.get(found.name())) && !found.isStubForErrors())
                .toList();
        changed.forEach(found -> known.put(found.name(), found));
        return changed;
    }

    /**
     * To be called every moment. Returns the game's exit status once it has ended for good.
     *
     * @param rebuilds how often a save has changed something
     */
    public OptionalInt attend(long rebuilds) throws IOException {
        Run current = requireNonNull(run);
        boolean alive = current.process().isAlive();
        Optional<String> request = current.process().restartFile().takeRequest(alive);
        if (request.isPresent()) {
            log.info("Restarting the game, since it asks for that"
                    + (request.get().isEmpty() ? "." : ": " + request.get()));
            start();
        } else if (alive && dueRestart.isPresent()) {
            restart(dueRestart.get());
        } else if (alive) {
            for (String method : current.swap().takeMethodsWithoutEffect()) {
                log.warn(method + " has changed, but is not called again: a call that never returns keeps its old code."
                        + " Move that code into a method that it calls, or start the game again.");
            }
        } else if (current.process().exitStatus() == 0 || rebuilds == 0) {
            return OptionalInt.of(current.process().exitStatus());
        } else if (dueRestart.isPresent()) {
            // The game may have died of the very files that it was not meant to reload.
            startAfterCrash();
        } else if (crashedAfter.isEmpty()) {
            crashedAfter = OptionalLong.of(rebuilds);
            String save =
                    code.onChange() == OnCodeChange.IGNORE ? "The next save of art or a resource" : "The next save";
            log.error(game.mainClass() + " ended with exit status "
                    + current.process().exitStatus() + ". " + save + " starts it again; Ctrl-C stops.");
        } else if (rebuilds > crashedAfter.getAsLong()) {
            startAfterCrash();
        }
        return OptionalInt.empty();
    }

    private void startAfterCrash() throws IOException {
        log.info("Starting " + game.mainClass() + " again.");
        start();
    }

    private void endGame() {
        Run current = run;
        if (current != null) {
            current.process().close();
        }
    }

    /** Any thread may call it, any number of times. */
    @Override
    public synchronized void close() {
        closed = true;
        endGame();
    }
}
