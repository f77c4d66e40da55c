package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.function.Consumer;

/** One syntax for describing a sheet. */
public interface DescriptionType {
    /** In lower case. */
    String extension();

    /** Takes the file's first characters. Other files have the same extension, and are none of our business. */
    boolean recognises(String start);

    /** A fault that spoils only one region goes to {@code faults}, so that one run names them all. */
    Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException;
}
