package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.support.diagnostics.FormatException;

/** Writes the children of an element, such as the content of a mask. */
interface ChildWriter {
    void write(Element parent, Context context, Tag into) throws FormatException;
}
