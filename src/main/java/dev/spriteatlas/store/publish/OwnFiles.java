package dev.spriteatlas.store.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The files that earlier builds of a job wrote, by its journal and by what the files say of themselves. */
final class OwnFiles {
    private final Project project;
    private final EarlierOutputs listed;
    private final Map<Path, Set<Digest>> hashes;

    OwnFiles(Journal journal, EarlierOutputs listed) {
        this.project = journal.project();
        this.listed = listed;
        this.hashes = journal.read();
        listed.files().forEach((file, written) -> hashesOf(file).addAll(written));
    }

    boolean isListedByAnother(Path file) {
        return listed.ofOthers().contains(file);
    }

    /** As the journal holds them. */
    Map<Path, Set<Digest>> all() {
        return hashes;
    }

    boolean contains(Path file) {
        return hashes.containsKey(file);
    }

    /** Makes the file an own one, if it is not yet. The caller may add to the set. */
    Set<Digest> hashesOf(Path file) {
        return hashes.computeIfAbsent(file, unused -> new LinkedHashSet<>());
    }

    /** Outside the build directory, a file may be in version control and edited by hand. */
    boolean isUnedited(Path file) throws IOException {
        if (file.startsWith(project.buildDirectory())) {
            return true;
        }
        Set<Digest> written = hashes.getOrDefault(file, Set.of());
        return listed.vouchesForItself(file)
                || written.contains(Fingerprint.of(file).digest())
                || written.contains(hashWithLineEnds(file, "\n"))
                || written.contains(hashWithLineEnds(file, "\r\n"));
    }

    /** Git changes line ends in a checkout, in either direction. */
    private static Digest hashWithLineEnds(Path file, String lineEnd) throws IOException {
        MessageDigest hash = Digest.start();
        try (InputStream in = Files.newInputStream(file)) {
            String held = "";
            for (byte[] piece = in.readNBytes(1 << 16); piece.length > 0; piece = in.readNBytes(1 << 16)) {
                String text = held + new String(piece, ISO_8859_1);
                held = text.endsWith("\r") ? "\r" : "";
                hash.update(text.substring(0, text.length() - held.length())
                        .replace("\r\n", "\n")
                        .replace("\n", lineEnd)
                        .getBytes(ISO_8859_1));
            }
            hash.update(held.getBytes(ISO_8859_1));
        }
        return Digest.finish(hash);
    }
}
