package benchmark;

import com.badlogic.gdx.tools.texturepacker.TexturePacker;

/** libGDX's TexturePacker in its fast mode. Arguments: input folder, output folder, whether to trim. */
public final class Peer {
    private Peer() {}

    public static void main(String[] arguments) {
        boolean trim = Boolean.parseBoolean(arguments[2]);
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.maxWidth = 2048;
        settings.maxHeight = 2048;
        settings.combineSubdirectories = true;
        settings.useIndexes = false;
        settings.ignoreBlankImages = false;
        settings.bleed = false;
        settings.silent = true;
        settings.fast = true;
        settings.stripWhitespaceX = trim;
        settings.stripWhitespaceY = trim;
        settings.pot = !trim;
        TexturePacker.process(settings, arguments[0], arguments[1], "atlas");
    }
}
