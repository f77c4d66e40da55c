package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;

/**
 * A named range of frames, with both ends.
 *
 * @param repeat the number of passes, or 0 to loop
 * @param userData empty if it has none
 */
public record Tag(String name, int from, int to, Direction direction, int repeat, String userData) {
    Tag withUserData(String text) {
        return new Tag(name, from, to, direction, repeat, text);
    }

    static List<Tag> readAll(Input in, Header header) throws FormatException {
        int count = in.readWord();
        in.skip(8);
        List<Tag> tags = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int from = in.readWord();
            int to = in.readWord();
            int code = in.readByte();
            int repeat = in.readWord();
            in.skip(10);
            String name = in.readString();
            if (from > to || from >= header.frames()) {
                throw new FormatException("the tag \"" + name + "\" covers frames " + from + " to " + to
                        + "; expected 0 to " + (header.frames() - 1));
            }
            Direction direction = Direction.ofCode(code);
            // The editor opens a tag that ends past the last frame, and plays the frames that exist.
            tags.add(new Tag(name, from, Math.min(to, header.frames() - 1), direction, repeat, ""));
        }
        return tags;
    }
}
