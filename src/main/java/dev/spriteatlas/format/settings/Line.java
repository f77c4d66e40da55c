package dev.spriteatlas.format.settings;

import dev.spriteatlas.options.Setting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** One line of an {@code atlas.properties}. Lines compare by identity, and of two the greater wins. */
public final class Line implements Comparable<Line> {
    private final String folder;
    private final int number;
    private final String pattern;
    private final Setting<?> setting;

    Line(String folder, int number, String pattern, Setting<?> setting) {
        this.folder = folder;
        this.number = number;
        this.pattern = pattern;
        this.setting = setting;
    }

    /** The folder of its file, with a slash at the end; empty at the top. */
    public String folder() {
        return folder;
    }

    /** As it was typed; empty for a line that holds for every file. */
    public String pattern() {
        return pattern;
    }

    public Setting<?> setting() {
        return setting;
    }

    public static List<Setting<?>> settingsOf(Collection<Line> lines) {
        List<Setting<?>> settings = new ArrayList<>(lines.size());
        for (Line line : lines) {
            settings.add(line.setting);
        }
        return settings;
    }

    /** A folder sorts before the folders in it. */
    @Override
    public int compareTo(Line other) {
        int byFolder = folder.compareTo(other.folder);
        return byFolder != 0 ? byFolder : Integer.compare(number, other.number);
    }
}
