package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.draw.Cues;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Element;
import dev.spriteatlas.format.source.svg.markup.SvgTree;
import dev.spriteatlas.format.source.svg.style.Attributes;
import dev.spriteatlas.format.source.svg.style.Cascade;
import dev.spriteatlas.format.source.svg.style.Style;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The file being rewritten. Every element is entered through here, which is what bounds depth, count and cycles. */
final class Source {
    /** A step of the rewriting. */
    interface Work {
        void run() throws FormatException;
    }

    /** Far above what an illustration has, and it stops copies of copies. */
    private static final int MOST_ELEMENTS = 1_000_000;

    /** About what an element takes as a tag, in JSVG and as a recorded shape, without its path data. */
    private static final int BYTES_PER_ELEMENT = 1500;

    private static final int BYTES_PER_PATH_CHARACTER = 16;

    private final SvgTree tree;
    private final Cascade cascade;
    private final Doubts doubts;
    private final long memory;
    private final Cues cues = new Cues();
    private final Deque<Element> path = new ArrayDeque<>();
    private int elements;
    private long bytes;

    Source(SvgTree tree, Doubts doubts, long memory) {
        this.tree = tree;
        this.cascade = new Cascade(tree, doubts);
        this.doubts = doubts;
        this.memory = memory;
    }

    Cascade cascade() {
        return cascade;
    }

    Doubts doubts() {
        return doubts;
    }

    Cues cues() {
        return cues;
    }

    long bytes() {
        return bytes;
    }

    /** Returns a number that no other call returns. */
    int nextNumber() {
        return ++elements;
    }

    void reserve(String what, long more) throws FormatException {
        bytes += more;
        Limits.checkMemory(what, bytes, memory);
    }

    void within(Element element, Work work) throws FormatException {
        if (path.size() > SvgTree.DEPTH) {
            throw SvgTree.tooDeep(element.line());
        }
        if (nextNumber() > MOST_ELEMENTS) {
            throw new FormatException(
                    "it draws more than " + MOST_ELEMENTS + " elements, counting each copy; simplify it");
        }
        reserve(
                "its elements",
                BYTES_PER_ELEMENT
                        + (long) BYTES_PER_PATH_CHARACTER
                                * (element.attribute("d").length()
                                        + element.attribute("points").length()));
        path.push(element);
        work.run();
        path.pop();
    }

    boolean isInside(Element element) {
        return path.contains(element);
    }

    /** The target of a reference. One that is missing, of another kind, or leads back to itself is reported. */
    @Nullable
    Element target(Element from, String reference, String... kinds) {
        Element target = reference.equals("none") ? null : find(reference);
        if (target != null && isInside(target)) {
            doubts.add(from.line(), "a cycle of references through #" + target.attribute("id"));
        } else if (target != null && List.of(kinds).contains(target.name())) {
            return target;
        } else if (target != null) {
            doubts.add(from.line(), "the reference to <" + target.name() + "> #" + target.attribute("id"));
        } else if (!reference.equals("none")) {
            doubts.addMissingTarget(from, reference);
        }
        return null;
    }

    @Nullable
    Element find(String reference) {
        return tree.find(reference);
    }

    Map<String, String> attributes(Element element, Style style) {
        return Attributes.of(element, style, doubts);
    }

    Map<String, String> attributesInPlace(Element element) {
        return attributes(element, cascade.styleInPlace(element));
    }

    /** Reports an element that is neither drawn nor known to be without effect. */
    void skip(Element element) {
        if (!Definitions.isSilent(element)) {
            doubts.addElement(element);
        }
    }
}
