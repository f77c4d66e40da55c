package dev.spriteatlas.cli;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.PrintStream;
import java.time.Duration;

/** Prints a build's lines. On a terminal, progress is one line that is written over. */
final class ConsoleLog implements BuildLog {
    private static final Duration BETWEEN_REDRAWS = Duration.ofMillis(200);

    private final Terminal terminal;
    private final boolean quiet;
    private int progressLength;

    ConsoleLog(Terminal terminal, boolean quiet) {
        this.terminal = terminal;
        this.quiet = quiet;
    }

    @Override
    public void info(String message) {
        if (!quiet) {
            print(terminal.out(), Words.printable(message));
        }
    }

    @Override
    public void warn(String message) {
        print(terminal.err(), "warning: " + Words.printable(message));
    }

    @Override
    public void error(String message) {
        ("error: " + message).lines().forEach(line -> print(terminal.err(), Words.printable(line)));
    }

    @Override
    public Wording wording() {
        return new CommandLineWording();
    }

    @Override
    public Duration timeBetweenProgress() {
        return BETWEEN_REDRAWS;
    }

    @Override
    public synchronized void progress(String message) {
        if (terminal.isInteractive() && !quiet) {
            eraseProgress();
            String line = Words.printable(message);
            terminal.out().print(line);
            terminal.out().flush();
            progressLength = line.length();
        }
    }

    private synchronized void print(PrintStream stream, String line) {
        eraseProgress();
        stream.println(line);
    }

    /** With spaces, since Windows's console need not know escape codes. */
    private void eraseProgress() {
        if (progressLength > 0) {
            terminal.out().print("\r" + " ".repeat(progressLength) + "\r");
            terminal.out().flush();
            progressLength = 0;
        }
    }
}
