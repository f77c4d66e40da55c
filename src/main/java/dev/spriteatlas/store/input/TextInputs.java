package dev.spriteatlas.store.input;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the text files that a scan needs, and notes the hash of what it really read. */
public final class TextInputs {
    private final Findings.Builder findings;
    private final List<InputFile> files = new ArrayList<>();

    public TextInputs(Findings.Builder findings) {
        this.findings = findings;
    }

    /** Empty, after a problem, if the file cannot be read. */
    public Optional<byte[]> read(InputFile file, long mostBytes) {
        files.add(file);
        if (file.stamp().size() > mostBytes) {
            findings.problem(
                    FolderScanner.UNREADABLE,
                    file.shownAs(),
                    "it has " + Words.mebibytes(file.stamp().size()) + "; the limit is " + Words.mebibytes(mostBytes));
            return Optional.empty();
        }
        try {
            byte[] content = Files.readAllBytes(file.file());
            file.wasRead(Digest.of(content));
            return Optional.of(content);
        } catch (IOException e) {
            findings.problem(FolderScanner.UNREADABLE, file.shownAs(), FileErrors.reason(e));
            return Optional.empty();
        }
    }

    /** The start of a file that may turn out to be no input. Empty, after a problem, if it cannot be read. */
    public String peek(InputFile file, int bytes) {
        try (InputStream in = Files.newInputStream(file.file())) {
            return Texts.decode(in.readNBytes(bytes));
        } catch (IOException e) {
            findings.problem(FolderScanner.UNREADABLE, file.shownAs(), FileErrors.reason(e));
            return "";
        }
    }

    /** For a file that bears on the result by being there, whatever it holds. */
    public void noteName(InputFile file) {
        files.add(file);
        file.wasRead(Digest.of(""));
    }

    public List<InputFile> files() {
        return files;
    }
}
