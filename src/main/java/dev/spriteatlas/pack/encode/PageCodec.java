package dev.spriteatlas.pack.encode;

import dev.spriteatlas.graphics.atlas.NormalMap;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.PageFile;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Writes pages as files of one family. Which files need writing is not its concern. */
interface PageCodec {
    /** The files that the options ask of it for one layer of each page. */
    List<FileKind> kinds(Options options, PageLayer layer);

    /** Why it cannot write a page of this size, if it cannot. */
    default Optional<Message> refusal(int width, int height) {
        return Optional.empty();
    }

    /** Whether it writes other bytes for a {@linkplain EncodingTools#draft draft}. */
    default boolean hasDraft(FileKind kind) {
        return false;
    }

    /** Writes one page as each of the kinds, in their order. */
    List<StagedPage> encode(PageTask task, List<FileKind> kinds) throws IOException, BadInputException;

    /** Ends any work that is still going on. */
    default void close() {}

    /** What the manifest says of a file. */
    default PageFile describe(PageTask task, FileKind kind, String file, Digest content) {
        return task.layer() != PageLayer.NORMALS
                ? new Page(file, task.page().width(), task.page().height(), content, task.layer() == PageLayer.FIELDS)
                : new NormalMap(file, task.index(), content);
    }
}
