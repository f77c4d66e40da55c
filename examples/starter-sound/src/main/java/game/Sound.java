package game;

import game.atlas.AssetFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.UnsupportedAudioFileException;

/** An effect or a piece of music, from a WAV or an OGG file. It is decoded as it plays, and follows its file as that is saved. */
final class Sound {
    private static final AtomicBoolean TOLD_OF_NO_DEVICE = new AtomicBoolean();

    private final String name;
    private byte[] file;
    private volatile Thread looping;

    Sound(AssetFiles files, String name) {
        this.name = name;
        files.follow(name, this::take);
    }

    private void take(byte[] saved) {
        try {
            if (decode(saved).read(new byte[4096]) < 0) {
                throw new IOException("it is empty or damaged");
            }
            file = saved;
            if (looping != null) {
                loop();
            }
        } catch (IOException | UnsupportedAudioFileException | RuntimeException e) {
            System.err.println("Cannot play " + name + ": " + e);
        }
    }

    /** Plays it once, over whatever plays already. */
    void play() {
        player(false).start();
    }

    /** Plays it again and again, until {@link #stop}. */
    void loop() {
        looping = player(true);
        looping.start();
    }

    void stop() {
        looping = null;
    }

    private Thread player(boolean loops) {
        byte[] bytes = file;
        Thread player = new Thread(bytes == null ? null : () -> stream(bytes, loops), name);
        player.setDaemon(true);
        return player;
    }

    private void stream(byte[] bytes, boolean loops) {
        try {
            AudioInputStream samples = decode(bytes);
            try (SourceDataLine line = open(samples.getFormat())) {
                byte[] buffer = new byte[4096];
                while (!loops || looping == Thread.currentThread()) {
                    int count = samples.read(buffer);
                    if (count < 0 && loops) {
                        // The line still plays the end, so there is no gap.
                        samples = decode(bytes);
                        count = samples.read(buffer);
                    }
                    if (count < 0) {
                        line.drain();
                        return;
                    }
                    line.write(buffer, 0, count);
                }
            }
        } catch (LineUnavailableException e) {
            if (!TOLD_OF_NO_DEVICE.getAndSet(true)) {
                System.err.println("Playing without sound: " + e.getMessage());
            }
        } catch (IOException | UnsupportedAudioFileException | RuntimeException e) {
            System.err.println("Cannot play " + name + ": " + e);
        }
    }

    private static SourceDataLine open(AudioFormat format) throws LineUnavailableException {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format);
            line.start();
            return line;
        } catch (IllegalArgumentException e) {
            throw new LineUnavailableException("no sound device takes " + format);
        }
    }

    private static AudioInputStream decode(byte[] bytes) throws IOException, UnsupportedAudioFileException {
        if (bytes.length > 4 && new String(bytes, 0, 4, StandardCharsets.US_ASCII).equals("OggS")) {
            return OggSamples.of(bytes);
        }
        AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes));
        AudioFormat format = in.getFormat();
        return AudioSystem.getAudioInputStream(
                new AudioFormat(format.getSampleRate(), 16, format.getChannels(), true, false), in);
    }
}
