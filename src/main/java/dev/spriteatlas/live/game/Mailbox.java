package dev.spriteatlas.live.game;

import dev.spriteatlas.live.compile.ClassFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.files.Renames;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The build's end of a talk with the {@link GameAgent}. It goes by files, since the game has the console, and a port would be open to others. */
record Mailbox(Path folder, BooleanSupplier gameIsAlive) {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final long POLL_MILLIS = 2;

    /** Returns the lines of the answer, or nothing if the game gives none. */
    Optional<List<String>> ask(String question, Collection<ClassFile> classes) throws IOException {
        ByteArrayOutputStream request = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(request);
        out.writeUTF(question);
        for (ClassFile each : classes) {
            out.writeUTF(each.javaName());
            out.writeInt(each.bytes().length);
            out.write(each.bytes());
        }
        Path answer = folder.resolve(GameAgent.ANSWER);
        Files.deleteIfExists(answer);
        Renames.write(folder.resolve(GameAgent.REQUEST), request.toByteArray());
        long asked = System.nanoTime();
        while (!Files.exists(answer)) {
            if (!gameIsAlive.getAsBoolean() || System.nanoTime() - asked > PATIENCE.toNanos()) {
                return Optional.empty();
            }
            FileErrors.pause(POLL_MILLIS);
        }
        return Optional.of(Files.readAllLines(answer));
    }
}
