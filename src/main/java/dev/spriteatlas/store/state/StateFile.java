package dev.spriteatlas.store.state;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.files.Renames;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.CRC32;

/** A checksummed file of what one build leaves for the next. Damage, or another {@link #VERSION}, makes it count as absent. */
public record StateFile(Path path) {
    /**
     * Is added to the checksum. Raise it when the layout of the journal or of the builder's record changes, and no sooner:
     * a job without them cannot remove its old outputs. The caches start with the plugin's own version.
     */
    private static final int VERSION = 0;

    public <T> Optional<T> read(Function<StateInput, T> reader) {
        try {
            if (Files.size(path) > Runtime.getRuntime().maxMemory() / 4) {
                return Optional.empty();
            }
            byte[] bytes = Files.readAllBytes(path);
            StateInput in = new StateInput(bytes);
            return in.getInt() == checksum(bytes, Integer.BYTES) ? Optional.of(reader.apply(in)) : Optional.empty();
        } catch (IOException | BufferUnderflowException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    public void write(byte[] content) throws IOException {
        Path next = path.resolveSibling(path.getFileName() + ".next");
        try (OutputStream out = Files.newOutputStream(next)) {
            out.write(ByteBuffer.allocate(Integer.BYTES)
                    .putInt(checksum(content, 0))
                    .array());
            out.write(content);
        } catch (IOException e) {
            throw FileErrors.naming(path, e);
        }
        Renames.replace(next, path);
    }

    private static int checksum(byte[] bytes, int start) {
        CRC32 crc = new CRC32();
        crc.update(bytes, start, bytes.length - start);
        return (int) crc.getValue() + VERSION;
    }
}
