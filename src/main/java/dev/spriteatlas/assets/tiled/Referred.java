package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.Optional;

/** A Tiled file that another refers to. Threads share its top element, so only a copy of that may be changed. */
record Referred(InputFile file, Element root) {
    /** Follows the reference in an attribute to a {@code tileset} or a {@code template}. Empty after a fault. */
    static Optional<Referred> by(AssetWork work, InputFile from, Element element, String key, String kind)
            throws IOException {
        Optional<InputFile> file = work.require(from, element.line(), kind, element.text(key));
        Optional<Element> root =
                file.isEmpty() ? Optional.empty() : work.read(file.get(), Element.class, Referred::read);
        if (root.isPresent() && !root.get().name().equals(kind)) {
            work.failReference(
                    from,
                    element.line(),
                    "\"" + element.text(key) + "\" is a " + root.get().name() + ", and no " + kind);
            return Optional.empty();
        }
        return root.map(found -> new Referred(file.orElseThrow(), found));
    }

    /** A file that is not known as Tiled's would be copied, and then fit its baked image no more. */
    private static Element read(InputFile other) throws FormatException {
        Element root = TiledFile.of(other.file(), other.path()).read();
        try {
            if (!TiledFile.isOne(other.file(), other.path())) {
                throw new FormatException("it is a " + root.name()
                        + " that is not baked under this name; give it the extension that Tiled suggests");
            }
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
        return root;
    }
}
