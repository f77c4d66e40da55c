package dev.spriteatlas.testing;

import dev.spriteatlas.maven.PomWording;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps what a build says. */
public final class RecordedLog implements BuildLog {
    public final List<String> lines = Collections.synchronizedList(new ArrayList<>());
    /** Apart from the lines, since it depends on the machine's speed. */
    public final List<String> progress = Collections.synchronizedList(new ArrayList<>());

    public Duration timeBetweenProgress = BuildLog.super.timeBetweenProgress();

    @Override
    public Duration timeBetweenProgress() {
        return timeBetweenProgress;
    }

    @Override
    public void info(String message) {
        lines.add(message);
    }

    @Override
    public void progress(String message) {
        progress.add(message);
    }

    @Override
    public void warn(String message) {
        lines.add("WARN " + message);
    }

    @Override
    public void error(String message) {
        lines.add("ERROR " + message);
    }

    @Override
    public Wording wording() {
        return PomWording.INSTANCE;
    }
}
