package dev.spriteatlas.runtime;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.glutils.PixmapTextureData;
import com.badlogic.gdx.utils.IntMap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A page as libGDX textures. It keeps its PNG, so libGDX can load the textures again after a lost context. */
final class GdxPage {
    final Texture texture;
    final boolean premultiplied;

    private final byte[] png;
    private final TextureFilter min;
    private final TextureFilter mag;
    /** Copies in white, by the spread of the distance field that each is made from: 0 for none, and negated if multi-channel. */
    private final IntMap<Texture> silhouettes = new IntMap<>();

    GdxPage(byte[] png, boolean premultiplied, String filter) {
        this.png = png;
        this.premultiplied = premultiplied;
        int slash = filter.indexOf('/');
        if (slash >= 0) {
            this.min = TextureFilter.valueOf(filter.substring(0, slash));
            this.mag = TextureFilter.valueOf(filter.substring(slash + 1));
        } else {
            this.mag = filter.equals("nearest") ? TextureFilter.Nearest : TextureFilter.Linear;
            this.min = filter.equals("mipmap") ? TextureFilter.MipMapLinearLinear : mag;
        }
        this.texture = load(false, 0);
    }

    /** The page in white, with its own alpha. It is made when a sprite first flashes, or a distance field is first drawn. */
    Texture silhouette(int spread) {
        if (!silhouettes.containsKey(spread)) {
            silhouettes.put(spread, load(true, spread));
        }
        return silhouettes.get(spread);
    }

    private Texture load(boolean white, int spread) {
        Pixmap first = decode(white, spread);
        Texture loaded = new Texture(new PixmapTextureData(first, Pixmap.Format.RGBA8888, min.isMipMap(), true, true) {
            private boolean consumed;

            @Override
            public Pixmap consumePixmap() {
                Pixmap pixels = consumed ? decode(white, spread) : first;
                consumed = true;
                return pixels;
            }
        });
        loaded.setFilter(min, mag);
        return loaded;
    }

    private Pixmap decode(boolean white, int spread) {
        Pixmap file = new Pixmap(png, 0, png.length);
        if (!white) {
            return file;
        }
        Pixmap pixels = new Pixmap(file.getWidth(), file.getHeight(), Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        pixels.drawPixmap(file, 0, 0);
        file.dispose();
        ByteBuffer rgba = pixels.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN);
        for (int at = 0; at < rgba.limit(); at += 4) {
            if (spread != 0) {
                int pixel = Integer.rotateRight(rgba.getInt(at), 8);
                rgba.put(at + 3, (byte) Ink.cover(pixel, Math.abs(spread), spread < 0));
            }
            byte level = premultiplied ? rgba.get(at + 3) : -1;
            rgba.put(at, level).put(at + 1, level).put(at + 2, level);
        }
        return pixels;
    }

    void dispose() {
        texture.dispose();
        for (Texture white : silhouettes.values()) {
            white.dispose();
        }
    }
}
