package dev.spriteatlas.format.source.sheet;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.function.Consumer;

/** One syntax for describing a sheet. */
public interface DescriptionType {
    /** How such a file's name ends, in lower case and with the dot. */
    String ending();

    /** The path of such a file without the ending. */
    default String stemOf(String path) {
        return path.substring(0, path.length() - ending().length());
    }

    /** Takes the file's first characters. Other files have the same ending, and are none of our business. */
    boolean recognises(String start);

    /** A fault that spoils only one region goes to {@code faults}, so that one run names them all. */
    Description read(byte[] bytes, Consumer<FormatException> faults) throws FormatException;

    /** Which of two regions with one name the format's own loader gives. */
    boolean laterRegionWins();
}
