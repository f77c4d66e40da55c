package dev.spriteatlas.testing;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.spi.MixerProvider;

/**
 * A sound card for a game's JVM. Each open line is a file of samples in the folder that the system property {@code recordings} names.
 * The file's name starts with the line's sample rate.
 */
public final class RecordingMixer extends MixerProvider {
    private static final Mixer.Info INFO = new Mixer.Info("recorder", "", "", "") {};
    private static final int SPEED = 4;

    @Override
    public Mixer.Info[] getMixerInfo() {
        return System.getProperty("recordings") == null ? new Mixer.Info[0] : new Mixer.Info[] {INFO};
    }

    @Override
    public Mixer getMixer(Mixer.Info info) {
        return proxy(Mixer.class, (self, method, arguments) -> switch (method.getName()) {
            case "getMixerInfo" -> INFO;
            case "isLineSupported" -> true;
            case "getMaxLines" -> -1;
            case "getLine" -> line();
            default -> throw new UnsupportedOperationException(method.getName());
        });
    }

    private static SourceDataLine line() {
        AudioFormat[] format = new AudioFormat[1];
        Path[] file = new Path[1];
        return proxy(SourceDataLine.class, (self, method, arguments) -> {
            switch (method.getName()) {
                case "open" -> {
                    format[0] = (AudioFormat) arguments[0];
                    file[0] = Files.createTempFile(
                            Path.of(System.getProperty("recordings")), (int) format[0].getSampleRate() + "-", "");
                }
                case "write" -> {
                    return write(file[0], format[0], (byte[]) arguments[0], (int) arguments[1], (int) arguments[2]);
                }
                case "close" -> Files.delete(file[0]);
                default -> {}
            }
            return null;
        });
    }

    private static int write(Path file, AudioFormat format, byte[] bytes, int start, int count)
            throws IOException, InterruptedException {
        try (var out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            out.write(bytes, start, count);
        }
        Thread.sleep((long) (1000f * count / format.getFrameSize() / format.getFrameRate() / SPEED));
        return count;
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(RecordingMixer.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
