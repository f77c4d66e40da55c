package dev.spriteatlas.format.sound;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The loop that the comments of an Ogg or FLAC file give in frames: LOOPSTART, with LOOPLENGTH or LOOPEND. */
final class LoopComments {
    private static final Pattern COMMENT = Pattern.compile("(?i)LOOP_?(START|LENGTH|END)=\\s*(\\d{1,10})\\s*");
    private static final int MIDDLE_C = 60;

    private final Map<String, Long> values = new HashMap<>();

    void add(String comment) {
        Matcher parts = COMMENT.matcher(comment);
        if (parts.matches()) {
            values.putIfAbsent(parts.group(1).toUpperCase(Locale.ROOT), Long.parseLong(parts.group(2)));
        }
    }

    /** As the chunk {@code smpl}, whose loop includes its last frame. */
    void writeTo(WavWriter out, int rate) throws IOException, FormatException {
        long start = values.getOrDefault("START", out.frames());
        long end = Math.min(
                out.frames(),
                values.containsKey("LENGTH") ? start + values.get("LENGTH") : values.getOrDefault("END", out.frames()));
        if (start < end) {
            ByteBuffer chunk = WavWriter.buffer(60)
                    .putInt(8, 1_000_000_000 / rate)
                    .putInt(12, MIDDLE_C)
                    .putInt(28, 1)
                    .putInt(44, (int) start)
                    .putInt(48, (int) (end - 1));
            out.startChunk("smpl", chunk.limit());
            out.append(chunk);
        }
    }
}
