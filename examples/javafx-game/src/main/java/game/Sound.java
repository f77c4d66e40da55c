package game;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A short sound. On a machine that cannot play it, the game goes on in silence. */
final class Sound {
    private Clip clip;

    Sound(byte[] wav) {
        try {
            Clip opened = AudioSystem.getClip();
            opened.open(AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav)));
            clip = opened;
        } catch (IOException | LineUnavailableException | UnsupportedAudioFileException | IllegalArgumentException e) {
            System.err.println("Playing without sound: " + e.getMessage());
        }
    }

    void play() {
        if (clip != null) {
            clip.setFramePosition(0);
            clip.start();
        }
    }
}
