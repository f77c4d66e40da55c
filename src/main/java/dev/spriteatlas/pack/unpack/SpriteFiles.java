package dev.spriteatlas.pack.unpack;

import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.read.PiecePixels;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.threads.Workers;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;

/** The files that unpacking writes: all of them, or none. */
final class SpriteFiles {
    private static final ProblemKind IN_THE_WAY = ProblemKind.of(
            "file is in the way", "files are in the way", "Unpack replaces no file, so name an empty folder.");
    private static final ProblemKind SAME_FILE =
            ProblemKind.of("file would hold two sprites", "files would hold two sprites", "Rename one of each pair.");

    /** What no system allows in a file's name, and what would lead out of the folder or hide the file. */
    private static final Pattern UNSAFE = Pattern.compile("[\\\\:*?\"<>|]|(?<=^|/)[./ ]|[. ](?=/)");

    private final Project project;
    private final Path folder;
    private final Findings.Builder findings;
    private final Map<Path, NamedSprite> sprites = new LinkedHashMap<>();
    private final List<String> renamed = new ArrayList<>();

    SpriteFiles(Project project, Path folder, Findings.Builder findings) {
        this.project = project;
        this.folder = folder;
        this.findings = findings;
    }

    void add(NamedSprite sprite, Scale scale, String normalMapSuffix) {
        add(sprite, sprite.name() + scale.suffix());
        if (sprite.normalMap() != null) {
            add(sprite.normalMap(), sprite.name() + normalMapSuffix + scale.suffix());
        }
    }

    private void add(NamedSprite sprite, String name) {
        String safe = UNSAFE.matcher(name).replaceAll("_");
        if (!safe.equals(name)) {
            renamed.add(name + " as " + safe);
        }
        Path file = PathNames.resolve(
                folder, safe + (sprite.piece().use() == Piece.Use.STRETCHED ? NinePatch.SUFFIX : "") + ".png");
        NamedSprite other = sprites.putIfAbsent(file, sprite);
        if (other != null) {
            findings.problem(SAME_FILE, project.show(file), other.shownAs() + " and " + sprite.shownAs());
        } else if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            findings.problem(IN_THE_WAY, project.show(file));
        }
    }

    /** Call this after the last sprite is added. */
    void check() {
        if (!renamed.isEmpty()) {
            findings.warn("Some names cannot be those of files on every system, and are written differently: "
                    + Words.some(renamed) + ".");
        }
    }

    /** Returns how many files it wrote. */
    int write(PiecePixels pixels, Workers workers) throws IOException {
        Queue<Path> written = new ConcurrentLinkedQueue<>();
        try {
            workers.map("sprites written", List.copyOf(sprites.entrySet()), each -> {
                        Files.createDirectories(PathNames.parent(each.getKey()));
                        try (OutputStream out = new BufferedOutputStream(
                                Files.newOutputStream(each.getKey(), StandardOpenOption.CREATE_NEW))) {
                            written.add(each.getKey());
                            return write(each.getValue(), pixels, out);
                        } catch (IOException e) {
                            throw FileErrors.naming(each.getKey(), e);
                        }
                    })
                    .forEach(warning -> warning.ifPresent(findings::warn));
        } catch (IOException e) {
            // Or the next try would find them in its way.
            written.forEach(Renames::deleteIfPossible);
            throw e;
        }
        return written.size();
    }

    /** Returns a warning if the file cannot say all. */
    private static Optional<String> write(NamedSprite sprite, PiecePixels pixels, OutputStream out) throws IOException {
        Image image;
        try {
            image = pixels.load(sprite.source(), sprite.piece());
        } catch (FormatException e) {
            throw new IOException(sprite.source().shownAs() + ": " + e.reason().in(Wording.BARE), e);
        }
        if (sprite.piece().use() != Piece.Use.STRETCHED) {
            PngWriter.write(image, out);
            return Optional.empty();
        }
        Marks marks = sprite.shape().marks();
        Optional<Image> framed = NinePatch.framed(image, marks.split(), marks.pad());
        PngWriter.write(
                framed.or(() -> NinePatch.framed(image, marks.split(), null))
                        .or(() -> NinePatch.framed(image, null, null))
                        .orElseThrow(),
                out);
        return framed.isPresent()
                ? Optional.empty()
                : Optional.of(sprite.name() + " has borders that leave no middle, which its frame cannot show: split="
                        + marks.split() + (marks.pad() == null ? "" : ", pad=" + marks.pad()) + ".");
    }
}
