package dev.spriteatlas.pack.scan;

import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;

/** A file that {@code alsoRead} would have read, or read in full, with the options that it has now. */
public record UnreadFile(InputFile input, AlsoRead needs, Options options) {}
