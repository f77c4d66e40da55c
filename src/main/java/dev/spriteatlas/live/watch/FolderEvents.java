package dev.spriteatlas.live.watch;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryChangeListener;
import io.methvin.watcher.DirectoryWatcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.slf4j.helpers.NOPLogger;

/**
 * Signals that something may have happened below a folder, or behind the links in it. The folder need not exist yet,
 * may be replaced, and may be a single file.
 */
final class FolderEvents implements AutoCloseable {
    private static final String MISSING = "";

    private final Path folder;
    private final Runnable signal;
    private final BuildLog log;
    private final List<DirectoryWatcher> watchers = new ArrayList<>();
    private final AtomicBoolean linksMayHaveChanged = new AtomicBoolean();
    private final List<CompletableFuture<Void>> running = new ArrayList<>();
    private String identity = MISSING;
    private Optional<LinkTargets> watched = Optional.empty();

    FolderEvents(Path folder, Runnable signal, BuildLog log) {
        this.folder = folder;
        this.signal = signal;
        this.log = log;
    }

    /** Starts watching afresh if the folder has appeared or been replaced, has new links, or a watcher has given up. */
    void renew() throws IOException {
        boolean intact = identity().equals(identity) && running.stream().noneMatch(CompletableFuture::isDone);
        if (!linksMayHaveChanged.getAndSet(false) && intact) {
            return;
        }
        Optional<LinkTargets> targets = targets();
        if (intact && targets.equals(watched)) {
            return;
        }
        close();

        watched = targets;
        identity = identity();
        targets.ifPresent(this::start);
        signal.run();
    }

    /** Changes when the folder, or one behind a link, is replaced. No event tells of that. */
    private String identity() {
        StringBuilder identities = new StringBuilder(identityOf(folder));
        for (Path link : watched.map(LinkTargets::folderLinks).orElse(Set.of())) {
            identities.append('\n').append(identityOf(link));
        }
        return identities.toString();
    }

    /** Windows has no file keys, and a folder's creation time stands in. */
    private static String identityOf(Path folder) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(folder, BasicFileAttributes.class);
            return String.valueOf(requireNonNullElse(attributes.fileKey(), attributes.creationTime()));
        } catch (IOException e) {
            return MISSING;
        }
    }

    private Optional<LinkTargets> targets() {
        try {
            return Optional.of(LinkTargets.below(folder));
        } catch (IOException missingOrChanging) {
            return Optional.empty();
        }
    }

    private void start(LinkTargets targets) {
        try {
            if (!targets.folders().isEmpty()) {
                watch(
                        DirectoryWatcher.builder().paths(List.copyOf(targets.folders())),
                        path -> !PathFilter.isClutter(PathNames.fileName(path)));
            }
            if (!targets.files().isEmpty()) {
                // A linked file's folder may be a home directory, so nothing below it is watched.
                List<Path> parents = targets.files().stream()
                        .map(PathNames::parent)
                        .distinct()
                        .toList();
                watch(
                        DirectoryWatcher.builder().paths(parents).fileTreeVisitor((root, onFolder, onFile) -> {
                            if (parents.contains(root)) {
                                onFolder.call(root);
                            }
                        }),
                        targets.files()::contains);
            }
        } catch (IOException | RuntimeException e) {
            log.warn("No file events for " + folder + " (" + e.getMessage()
                    + "), so saves there show only at the periodic rescan.");
        }
    }

    private void watch(DirectoryWatcher.Builder builder, Predicate<Path> matters) throws IOException {
        DirectoryWatcher watcher = builder.fileHashing(false)
                .logger(NOPLogger.NOP_LOGGER)
                .listener(new Listener(matters))
                .build();
        watchers.add(watcher);
        CompletableFuture<Void> started = watcher.watchAsync(task -> {
            Thread thread = new Thread(task, "atlas-events");
            thread.setDaemon(true);
            thread.start();
        });
        if (started.isCompletedExceptionally()) {
            throw new IOException("the system refused to watch it");
        }
        running.add(started);
    }

    private final class Listener implements DirectoryChangeListener {
        private final Predicate<Path> matters;

        Listener(Predicate<Path> matters) {
            this.matters = matters;
        }

        @Override
        public void onEvent(DirectoryChangeEvent event) {
            Path path = event.path();
            boolean overflow = event.eventType() == DirectoryChangeEvent.EventType.OVERFLOW;
            if (overflow
                    || (event.eventType() == DirectoryChangeEvent.EventType.CREATE
                            && !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
                            && Files.exists(path))) {
                linksMayHaveChanged.set(true);
            }
            if (overflow || matters.test(path)) {
                signal.run();
            }
        }

        /** Such as a folder that vanished while it was being registered. The rescan sorts it out. */
        @Override
        public void onException(Exception e) {
            signal.run();
        }
    }

    @Override
    public void close() throws IOException {
        for (DirectoryWatcher watcher : watchers) {
            watcher.close();
        }
        watchers.clear();
        running.clear();
    }
}
