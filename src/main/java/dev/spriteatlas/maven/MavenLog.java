package dev.spriteatlas.maven;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import org.apache.maven.plugin.logging.Log;

/** Passes a build's lines on to Maven. */
record MavenLog(Log log) implements BuildLog {

    @Override
    public void info(String message) {
        log.info(Words.printable(message));
    }

    @Override
    public void warn(String message) {
        log.warn(Words.printable(message));
    }

    @Override
    public void error(String message) {
        message.lines().map(Words::printable).forEach(log::error);
    }

    @Override
    public Wording wording() {
        return PomWording.INSTANCE;
    }
}
