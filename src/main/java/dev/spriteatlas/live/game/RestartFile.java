package dev.spriteatlas.live.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.Renames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The file that a game creates, with one line that says why, to ask for a restart. */
final class RestartFile {
    /** About a second. A game that has written no reason by then never will. */
    static final int MOST_LOOKS_AT_AN_EMPTY_FILE = 5;

    private static final int LONGEST_REASON_BYTES = 1000;

    private final Path file;
    private int looksWhileEmpty;

    RestartFile(Path file) {
        this.file = file.toAbsolutePath();
    }

    String jvmOption() {
        return "-Datlas.restartFile=" + file;
    }

    /** Returns the game's reason if it has asked, and deletes the file. The reason is empty if the game gave none. */
    Optional<String> takeRequest(boolean gameIsAlive) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        String reason = firstLine();
        if (reason.isEmpty() && gameIsAlive && looksWhileEmpty < MOST_LOOKS_AT_AN_EMPTY_FILE) {
            looksWhileEmpty++;
            return Optional.empty();
        }
        looksWhileEmpty = 0;
        Renames.deleteIfPossible(file);
        return Optional.of(Words.printable(reason));
    }

    private String firstLine() {
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(LONGEST_REASON_BYTES), UTF_8);
            return text.strip().lines().findFirst().orElse("").strip();
        } catch (IOException stillHeldByTheGame) {
            return "";
        }
    }
}
