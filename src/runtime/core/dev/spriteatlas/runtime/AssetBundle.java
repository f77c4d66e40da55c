package dev.spriteatlas.runtime;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * An open bundle. A bundle is one file that holds many of a game's files, called assets. An asset's name is its path
 * with forward slashes, as in {@code bundle.bytes("sounds/jump.ogg")}.
 *
 * <p>Threads may share a bundle. Interrupting a thread fails only that thread's read. The file is not mapped into
 * memory, since Windows cannot replace a mapped file. Failures throw {@link AssetException}.
 */
public final class AssetBundle implements AutoCloseable {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final Path path;
    private final String absolutePath;
    private final String shownAs;
    private final BundleChannel file;
    private final Map<String, BundleIndex.Entry> entries;
    private final ReadAhead readAhead;
    private final Set<String> changed = new TreeSet<>();
    private Object seenVersion;
    private boolean replaceable = true;

    /** What {@link #reload} found for the seen version. It is weak, or an old bundle would keep all later ones in memory. */
    private WeakReference<AssetBundle> newer = new WeakReference<>(null);

    private boolean hasNewer;
    private boolean isReloadedByGame;

    /** How many callers have been given this bundle and have not closed it. */
    private int holders = 1;

    private AssetBundle(Path path, String shownAs) throws IOException {
        this.shownAs = shownAs;
        this.path = path;
        this.absolutePath = path.toAbsolutePath().normalize().toString();
        FileUses.reads(absolutePath);
        this.seenVersion = JdkOrigin.versionOf(path);
        this.file = BundleChannel.open(path);
        try {
            this.entries = BundleIndex.read(file);
            this.readAhead = new ReadAhead(file);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** Opens a bundle file and reads its list of assets. The file stays open until {@link #close}. */
    public static AssetBundle open(Path path) {
        try {
            return new AssetBundle(path, path.toString());
        } catch (IOException e) {
            throw new AssetException(
                    "Cannot open " + path + ": "
                            + (e instanceof NoSuchFileException ? "there is no such file" : e.getMessage()),
                    e);
        }
    }

    /**
     * Opens a bundle that is on the class path, such as {@code "game.bundle"}. In a folder of the class path, as under
     * {@code atlas:run}, the bundle can {@link #reload}. A bundle in a jar is first copied to a temporary file.
     */
    public static AssetBundle fromClassPath(String name) {
        ClassLoader loader = AssetBundle.class.getClassLoader();
        Optional<Path> folder = JdkOrigin.folderWith(loader, name);
        if (folder.isPresent()) {
            return open(folder.get().resolve(name));
        }
        try {
            Path copy = Files.createTempFile("assets", ".bundle");
            try (InputStream in = loader.getResourceAsStream(name);
                    OutputStream out = Files.newOutputStream(copy)) {
                JdkOrigin.copy(in, out);
                AssetBundle bundle = new AssetBundle(copy, name);
                bundle.replaceable = false;
                return bundle;
            } finally {
                // The open bundle stays readable, and no copy is left behind however the game ends.
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new AssetException("Cannot open " + name + ": " + e.getMessage(), e);
        }
    }

    /**
     * Returns a new bundle if the file has been replaced by one with different assets, and otherwise empty. Close this bundle once
     * you have switched to the new one. Several parts of a game may share a bundle. Each gets the new one, which stays open
     * until all of them have closed it.
     *
     * <p>You can call this method every frame: the check costs one system call, and never throws.
     */
    public synchronized Optional<AssetBundle> reload() {
        if (!isReloadedByGame) {
            isReloadedByGame = true;
            entries.keySet().forEach(FileUses::follows);
        }
        return newest();
    }

    /** As {@link #reload}, for a caller that follows only some of the assets. */
    synchronized Optional<AssetBundle> newest() {
        FileUses.follows(absolutePath);
        Object version = replaceable ? JdkOrigin.versionOf(path) : seenVersion;
        if (version.equals(seenVersion)) {
            AssetBundle known = newer.get();
            if (!hasNewer || (known != null && known.addHolder())) {
                return Optional.ofNullable(hasNewer ? known : null);
            }
        }
        seenVersion = version;
        hasNewer = false;
        try {
            AssetBundle opened = open(path);
            opened.noteChangesSince(this);
            if (opened.changed.isEmpty()) {
                opened.close();
                return Optional.empty();
            }
            newer = new WeakReference<>(opened);
            hasNewer = true;
            return Optional.of(opened);
        } catch (AssetException missingOrHalfCopied) {
            return Optional.empty();
        }
    }

    private synchronized boolean addHolder() {
        holders += holders > 0 ? 1 : 0;
        return holders > 0;
    }

    boolean mayBeReplaced() {
        return replaceable;
    }

    /** As {@link Origin#version}. */
    Object versionOf(String name) {
        BundleIndex.Entry entry = entries.get(name);
        return entry == null ? "" : entry.size + "/" + entry.checksum;
    }

    private void noteChangesSince(AssetBundle earlier) {
        entries.forEach((name, entry) -> {
            BundleIndex.Entry before = earlier.entries.get(name);
            if (before == null || before.size != entry.size || before.checksum != entry.checksum) {
                changed.add(name);
            }
        });
        earlier.entries.keySet().stream().filter(name -> !contains(name)).forEach(changed::add);
    }

    /**
     * The names of the assets that were added, changed or removed, if this bundle came from {@link #reload}. Otherwise,
     * the set is empty.
     */
    public Set<String> changedAssets() {
        return Collections.unmodifiableSet(changed);
    }

    /** The names of all assets, sorted. */
    public List<String> names() {
        return List.copyOf(entries.keySet());
    }

    /** The names of the assets of one type, sorted. */
    public List<String> names(AssetType type) {
        return entries.keySet().stream()
                .filter(name -> type(name) == type)
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    public boolean contains(String name) {
        return entries.containsKey(name);
    }

    public AssetType type(String name) {
        return entry(name).type;
    }

    /** The size of an asset in bytes. */
    public long size(String name) {
        return entry(name).size;
    }

    /** Reads a whole asset and verifies its checksum. */
    public byte[] bytes(String name) {
        BundleIndex.Entry entry = entry(name);
        byte[] bytes = new byte[sizeInMemory(name, entry)];
        try {
            readAhead.read(entry.offset, bytes);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length);
        check(name, entry, checksum);
        return bytes;
    }

    /** Reads a whole asset into a direct buffer, which native libraries need, and verifies its checksum. */
    public ByteBuffer buffer(String name) {
        BundleIndex.Entry entry = entry(name);
        ByteBuffer buffer = ByteBuffer.allocateDirect(sizeInMemory(name, entry));
        try {
            file.fill(entry.offset, buffer);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
        CRC32 checksum = new CRC32();
        // As a Buffer, since Android has no flip in ByteBuffer.
        ((Buffer) buffer).flip();
        checksum.update(buffer.duplicate());
        check(name, entry, checksum);
        return buffer;
    }

    /**
     * Opens an asset of any size as a stream. This method first reads the whole asset once to verify its checksum, so
     * that the stream never gives a wrong byte.
     */
    public InputStream stream(String name) {
        try (InputStream check = new AssetStream(file, entry(name), shown(name))) {
            byte[] passing = new byte[1 << 16];
            int count = 0;
            while (count >= 0) {
                count = check.read(passing);
            }
            return new BufferedInputStream(new AssetStream(file, entry(name), shown(name)));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private int sizeInMemory(String name, BundleIndex.Entry entry) {
        if (entry.size > LARGEST_ARRAY) {
            throw new AssetException(
                    shown(name) + " has " + entry.size + " bytes, which no buffer holds. Read it as a stream.");
        }
        return (int) entry.size;
    }

    private void check(String name, BundleIndex.Entry entry, CRC32 checksum) {
        if ((int) checksum.getValue() != entry.checksum) {
            throw new AssetException(shown(name) + " is damaged: its checksum is wrong");
        }
    }

    private BundleIndex.Entry entry(String name) {
        BundleIndex.Entry entry = entries.get(name);
        if (entry == null) {
            throw NearNames.unknown("asset", name, entries.keySet());
        }
        return entry;
    }

    private String shown(String name) {
        return name + " in " + shownAs;
    }

    private AssetException unreadable(String name, IOException cause) {
        return new AssetException(
                "Cannot read " + shown(name) + ": " + (file.isOpen() ? cause.getMessage() : "the bundle is closed"),
                cause);
    }

    @Override
    public synchronized void close() {
        try {
            holders--;
            if (holders <= 0) {
                file.close();
            }
        } catch (IOException e) {
            throw new AssetException("Cannot close " + path + ": " + e.getMessage(), e);
        }
    }
}
