package dev.spriteatlas.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes and decodes sounds with ffmpeg and SoX. A test that needs one of them is skipped without it. */
public final class SoundTools {
    /** A sweep with noise on the left, and bursts on the right. Neither end is silent. */
    private static final String SIGNAL =
            "aevalsrc=0.5*cos(2*PI*(200+900*t)*t)+0.2*random(0)|0.6*cos(2*PI*330*t)*lt(mod(t\\,0.3)\\,0.2):s=44100";

    private SoundTools() {}

    /** Encodes so many seconds of a stereo signal, with ffmpeg's options for the output. */
    public static void encode(Path target, double seconds, String options) throws IOException, InterruptedException {
        ffmpeg("-f lavfi -i " + SIGNAL + ":d=" + seconds + " " + options, target);
    }

    /** Takes arguments as paths, and as text that is split at spaces. */
    public static void ffmpeg(Object... arguments) throws IOException, InterruptedException {
        run("ffmpeg", "-nostdin -v error -y", arguments);
    }

    public static void sox(Object... arguments) throws IOException, InterruptedException {
        run("sox", "-V1 -D", arguments);
    }

    public static short[] samples(byte[] littleEndian) {
        short[] samples = new short[littleEndian.length / 2];
        ByteBuffer.wrap(littleEndian)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer()
                .get(samples);
        return samples;
    }

    private static void run(String tool, String options, Object... arguments) throws IOException, InterruptedException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool))),
                "Skipped: " + tool + " is not installed");
        List<String> command = new ArrayList<>(List.of((tool + " " + options).split(" ")));
        for (Object argument : arguments) {
            command.addAll(argument instanceof String text ? List.of(text.split(" +")) : List.of(argument.toString()));
        }
        Child.run(new ProcessBuilder(command));
    }
}
