package dev.spriteatlas.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes each message as one line of UTF-8 that a plugin can tell from a game's output: a record separator, the level, a space,
 * and the text, whose line ends are unit separators.
 */
public record PluginLog(PrintStream out, Wording wording) implements BuildLog {
    @Override
    public void info(String message) {
        send("info", message);
    }

    @Override
    public void warn(String message) {
        send("warn", message);
    }

    @Override
    public void error(String message) {
        send("error", message);
    }

    /** Names a folder or a file that the jobs read. */
    void source(Path path) {
        send("source", path.toString());
    }

    /** Tells that a round of bakes is over. The text is empty if no job fails. */
    void settled(List<String> failures) {
        send("settled", String.join("\n", failures));
    }

    private void send(String level, String message) {
        String text = message.lines().map(Words::printable).collect(Collectors.joining("\u001F"));
        out.writeBytes(("\u001E" + level + " " + text + "\n").getBytes(UTF_8));
        out.flush();
    }
}
