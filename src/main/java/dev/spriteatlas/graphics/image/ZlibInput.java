package dev.spriteatlas.graphics.image;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Inflates the zlib stream in which PNG and Aseprite files keep their pixels. */
public final class ZlibInput implements AutoCloseable {
    private final Inflater inflater = new Inflater();
    private final Iterator<ByteBuffer> parts;

    private boolean checksumWasWrong;

    /** Reads the parts as one stream, and leaves their positions alone. */
    public ZlibInput(List<ByteBuffer> parts) {
        this.parts = parts.iterator();
    }

    /** Fills the start of a buffer. */
    public void read(byte[] buffer, int length) throws FormatException {
        if (inflate(buffer, length) < length) {
            throw new FormatException("the compressed pixels end early; expected as many as the declared size holds");
        }
    }

    /** Reaches the checksum at the end of the stream. Surplus pixels are ignored, as image editors ignore them. */
    public void finish() throws FormatException {
        if (!endsWell()) {
            throw new FormatException(
                    checksumWasWrong
                            ? "the compressed pixels are damaged (incorrect data check)"
                            : "the compressed pixels end before their checksum");
        }
    }

    /** Like {@link #finish}, for a container whose own checksums have vouched for the pixels already. */
    public boolean endsWell() throws FormatException {
        return (inflate(new byte[1], 1) > 0 || inflater.finished()) && !checksumWasWrong;
    }

    private int inflate(byte[] buffer, int length) throws FormatException {
        int done = 0;
        long before = inflater.getBytesWritten();
        try {
            while (done < length && !checksumWasWrong && !inflater.finished() && !inflater.needsDictionary()) {
                int count = inflater.inflate(buffer, done, length - done);
                done += count;
                if (count == 0 && inflater.needsInput()) {
                    if (!parts.hasNext()) {
                        break;
                    }
                    inflater.setInput(parts.next().duplicate());
                }
            }
        } catch (DataFormatException e) {
            // zlib reaches the checksum in the very call that gives the last pixels.
            if ("incorrect data check".equals(e.getMessage())) {
                checksumWasWrong = true;
                return (int) (inflater.getBytesWritten() - before);
            }
            throw new FormatException("the compressed pixels are damaged (" + e.getMessage() + ")", e);
        }
        return done;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
