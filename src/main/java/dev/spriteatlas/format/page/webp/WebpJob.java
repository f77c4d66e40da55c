package dev.spriteatlas.format.page.webp;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/**
 * One page to encode.
 *
 * @param quality from 1 to 100, or {@link #LOSSLESS}
 * @param mostAtOnce how many pages may be in the works with this one, itself included
 */
public record WebpJob(int width, int height, int quality, WebpJob.Effort effort, int mostAtOnce, Path output) {
    public static final int LOSSLESS = 0;

    /** How much time is spent on bytes. */
    public enum Effort {
        DRAFT,
        QUICK,
        THOROUGH
    }

    void write(DataOutputStream out) throws IOException {
        out.writeInt(width);
        out.writeInt(height);
        out.writeInt(quality);
        out.writeUTF(effort.name());
        out.writeInt(mostAtOnce);
        out.writeUTF(output.toUri().toASCIIString());
    }

    static WebpJob read(DataInputStream in) throws IOException {
        return new WebpJob(
                in.readInt(),
                in.readInt(),
                in.readInt(),
                Effort.valueOf(in.readUTF()),
                in.readInt(),
                Path.of(URI.create(in.readUTF())));
    }
}
