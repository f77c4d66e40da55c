package dev.spriteatlas.pack.encode;

import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page as a file of plain RGBA bytes, which is how a child JVM gets it. */
final class RawPage {
    private RawPage() {}

    static Path write(PageTask task) throws IOException {
        Path file = task.tools().staging().newFile();
        PageImage page = task.page();
        try (OutputStream out = Files.newOutputStream(file)) {
            page.forEachBand(
                    task.tools().workers(),
                    "bands of " + task.shown() + " drawn",
                    page::draw,
                    (band, image) -> out.write(image.toBytes()));
        } catch (IOException e) {
            throw FileErrors.naming(file, e);
        }
        return file;
    }
}
