package dev.spriteatlas.options;

/** What becomes of a sound. */
public enum SoundFormat {
    /** A WAV gets 16-bit PCM. Other sounds are copied. */
    PLAYABLE,
    /** Ogg Vorbis, MP3 and FLAC become such WAVs too. */
    WAV,
    SAME
}
