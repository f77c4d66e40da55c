/** Reads WAV, Ogg Vorbis, MP3 and FLAC as streams, and writes them as 16-bit WAV. */
@NullMarked
package dev.spriteatlas.format.sound;

import org.jspecify.annotations.NullMarked;
