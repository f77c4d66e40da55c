package benchmark;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** gdx-freetype, which renders glyphs into pages in memory. Arguments: the font, its size, a file of characters. */
public final class FontPeer {
    private FontPeer() {}

    public static void main(String[] arguments) throws IOException {
        GdxNativesLoader.load();
        FreeTypeFontGenerator.FreeTypeFontParameter settings = new FreeTypeFontGenerator.FreeTypeFontParameter();
        settings.size = Integer.parseInt(arguments[1]);
        settings.characters = Files.readString(Path.of(arguments[2]));
        settings.hinting = FreeTypeFontGenerator.Hinting.Slight;
        // With a packer of ours it makes no texture, and so needs no OpenGL.
        settings.packer = new PixmapPacker(2048, 2048, Pixmap.Format.RGBA8888, 1, false);
        new FreeTypeFontGenerator(new FileHandle(arguments[0])).generateData(settings);
    }
}
