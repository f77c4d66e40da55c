package check;

import check.atlas.AssetException;
import check.atlas.AssetFiles;
import check.atlas.AssetSource;
import check.atlas.MapDrawer;
import check.atlas.MapObject;
import check.atlas.PrintedSprites;
import check.atlas.SpriteAnimation;
import check.atlas.SpriteAtlas;
import check.atlas.SpriteBox;
import check.atlas.SpriteFont;
import check.atlas.SpriteText;
import check.atlas.TileMap;
import java.io.PrintStream;
import java.util.Base64;
import org.teavm.jso.JSBody;

/** TeaVM compiles only what a program reaches, so this one uses every part of the reader that a source can serve. */
public final class Main {
    private Main() {}

    @JSBody(params = "path", script = "return readBase64(path);")
    private static native String readBase64(String path);

    public static void main(String[] arguments) {
        AssetSource source = path -> Base64.getDecoder().decode(readBase64(path));
        SpriteAtlas atlas = SpriteAtlas.fromSource(source, "atlas");
        System.out.println("hash " + atlas.hash() + ", newer " + atlas.reload().isPresent());
        System.out.println("scales " + atlas.scales().size() + ", width "
                + atlas.variant(2).region(Sprites.TREE).fullWidth());
        System.out.println("page of " + atlas.pages().get(0).bytes().length + " bytes, normal map "
                + atlas.pages().get(0).normalMapBytes().isPresent());
        SpriteAnimation walk = atlas.animation("walk");
        System.out.println("frame " + walk.frameAt(150).name() + " of " + walk.durationMillis() + " ms, finished "
                + walk.isFinished(150) + ", data " + walk.userData().isPresent() + " "
                + walk.frameAt(0).userData());
        try {
            atlas.region("tre");
        } catch (AssetException unknown) {
            System.out.println(unknown.getMessage());
        }

        AssetFiles files = AssetFiles.fromSource(source);
        files.followText("level.txt", text -> System.out.println("level " + text.codePointAt(0)));
        System.out.println(
                "changed " + files.update() + ", hash " + files.atlas("atlas").hash());

        try (PrintedSprites art = new PrintedSprites(atlas)) {
            art.pose("tree").at(10, 20).scale(2).angle(180).tint(0xff8000).draw(System.out);
            art.drawPatch(System.out, "panel", 0, 0, 40, 20);
            SpriteBox tree = art.pose("tree").at(10, 20).bounds(new SpriteBox());
            SpriteBox fist = art.pose("walk").slice("fist", new SpriteBox());
            System.out.println("hit " + tree.contains(11, 21) + " " + tree.overlaps(fist));

            SpriteText<PrintStream> score =
                    new SpriteText<>(art, Sprites.DIGITS).colour(0x00ff80).wrap(11);
            score.draw(System.out, "10 01\u200D", 50, 60);
            System.out.println("text of " + (int) score.width("10 01") + "x" + (int) score.height("10 01") + ", fonts "
                    + SpriteFont.names(atlas) + ", advance "
                    + SpriteFont.of(atlas, "digits").glyph('1').advance());
            useAMap(art, TileMap.from(files, "cave.tmx"));
        }
    }

    private static void useAMap(PrintedSprites art, TileMap map) {
        try (MapDrawer<PrintStream> level = new MapDrawer<>(art, map)) {
            level.smooth(true).draw(System.out, "ground", 0);
            level.view(0, 0, 40, 40).draw(System.out, 0);
        }
        MapObject key = map.object("key");
        System.out.println("map of " + (int) map.width() + ", tile "
                + map.layer("ground").tileAt(2, 1).get().id() + ", worth " + key.number("worth", 0) + ", top "
                + (int) key.top() + ", newer " + map.reload().isPresent());
    }
}
