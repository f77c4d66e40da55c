package dev.spriteatlas.pack.importers.font;

import dev.spriteatlas.format.source.freetype.FreeTypeJob;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A font file and its fallbacks, each rendered with the characters that those before it lack.
 *
 * @param characters those that any of the files has
 */
record FontChain(Map<InputFile, FreeTypeJob> jobs, Set<Integer> characters) {
    /** The folder is for scratch files. A fallback that is not needed is not opened. */
    static FontChain render(
            List<InputFile> files, Set<Integer> wanted, Set<Integer> sizes, Options options, Reads reads, Path folder)
            throws IOException, FormatException {
        FontChain chain = new FontChain(new LinkedHashMap<>(), new HashSet<>());
        for (InputFile file : files) {
            List<Integer> left = wanted.stream()
                    .filter(character -> !chain.characters.contains(character))
                    .toList();
            if (!left.isEmpty() || chain.jobs.isEmpty()) {
                reads.host()
                        .log()
                        .info("Rendering " + Words.count(left.size(), "character") + " of "
                                + Words.printable(file.shownAs()));
                FreeTypeJob job = new FreeTypeJob(
                        Files.createDirectory(folder.resolve("font" + chain.jobs.size())),
                        options.get(PackOptions.FONT_STYLE),
                        options.get(PackOptions.FONT_WEIGHT));
                try {
                    chain.characters.addAll(job.run(
                            reads.bytesOf(file), left, sizes, reads.host().libraries(), PathNames.parent(folder)));
                } catch (FormatException e) {
                    throw chain.jobs.isEmpty()
                            ? e
                            : new FormatException(Message.of(file.shownAs() + " cannot be used: ", e.reason()), e);
                }
                chain.jobs.put(file, job);
            }
        }
        return chain;
    }

    /** One font of all the glyphs. Kerning stays within each file. */
    Lettering at(int size, Consumer<String> warn) throws IOException {
        Lettering all = null;
        for (Map.Entry<InputFile, FreeTypeJob> job : jobs.entrySet()) {
            all = all == null
                    ? job.getValue().read(size, warn)
                    : all.plus(job.getValue()
                            .read(
                                    size,
                                    warning ->
                                            warn.accept("as for " + job.getKey().shownAs() + ", " + warning)));
        }
        return Objects.requireNonNull(all);
    }
}
