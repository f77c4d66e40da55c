package game;

import game.atlas.AssetBundle;
import game.atlas.AssetException;
import game.atlas.AssetType;
import game.atlas.AtlasPage;
import game.atlas.SpriteAnimation;
import game.atlas.SpriteAtlas;
import game.atlas.SpriteRegion;
import game.atlas.SpriteSlice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Calls all of the generated API. It ends with a failure, which the build has to pass on. */
public final class Main {
    private static final String NAME = "gfx/game";

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        check(Main.class.desiredAssertionStatus(), true);
        try (AssetBundle bundle = AssetBundle.open(Path.of("keeps-every-parameter-and-the-generated-api-1.bundle"));
                AssetBundle music = AssetBundle.open(Path.of("music.bundle"))) {
            check(music.names(), List.of("theme.ogg"));
            use(bundle);
            use(SpriteAtlas.fromBundle(bundle, NAME));
        }
        use(SpriteAtlas.fromClassPath(NAME));
        use(SpriteAtlas.fromClassPath(Main.class.getClassLoader(), NAME));
        use(SpriteAtlas.fromModule(Main.class.getModule(), NAME));
        use(SpriteAtlas.fromFolder(Path.of("classes"), NAME));
        System.out.println("The generated API works, with " + arguments[0] + ".");
        System.exit(3);
    }

    private static void use(AssetBundle bundle) throws IOException {
        String level = "levels/1.txt";
        check(
                List.of(bundle.contains(level), bundle.type(level), bundle.size(level)),
                List.of(true, AssetType.TEXT, 28L));
        check(
                List.of(
                        bundle.bytes(level).length,
                        bundle.buffer(level).remaining(),
                        bundle.stream(level).readAllBytes().length),
                List.of(28, 28, 28));
        check(
                List.of(bundle.names(AssetType.ATLAS), bundle.reload().isPresent(), bundle.changedAssets()),
                List.of(List.of(NAME + ".manifest"), false, Set.of()));
        try {
            bundle.bytes("nothing");
            throw new AssertionError("An unknown asset was read");
        } catch (AssetException e) {
            check(e.getMessage().contains("nothing"), true);
        }
    }

    private static void use(SpriteAtlas atlas) {
        check(atlas.regions().keySet(), Set.of("hero/art_0", "hero/art_1", "panel", "run-2", "run1", "tree"));
        check(
                List.of(
                        atlas.animations().size(),
                        atlas.hash().length(),
                        atlas.reload().isPresent()),
                List.of(3, 8, false));

        AtlasPage page = atlas.pages().get(0);
        check(
                List.of(
                        page.index(),
                        page.file(),
                        page.width(),
                        page.height() % 4,
                        page.sha256().length()),
                List.of(0, "game.png", 64, 0, 64));
        check(
                List.of(page.isPremultiplied(), page.filter(), page.textureFormats()),
                List.of(true, "mipmap", Set.of("bc7", "bc3", "etc2", "astc")));
        check(List.of((char) page.bytes()[1], (char) page.textureBytes("etc2")[1]), List.of('P', 'K'));

        SpriteRegion tree = atlas.region(Sprites.TREE);
        check(
                List.of(tree.name(), tree.page(), tree.x() % 4, tree.y() % 4, tree.width(), tree.height()),
                List.of("tree", page, 2, 2, 6, 8));
        check(
                List.of(
                        tree.left(),
                        tree.top(),
                        tree.fullWidth(),
                        tree.fullHeight(),
                        tree.hasPivot(),
                        tree.pivotX(),
                        tree.pivotY()),
                List.of(1, 0, 8, 8, true, 4f, 8f));
        SpriteRegion panel = atlas.region(Sprites.PANEL);
        check(
                List.of(
                        panel.rotation(),
                        Arrays.toString(panel.split().get()),
                        Arrays.toString(panel.pad().get())),
                List.of(SpriteRegion.Rotation.NONE, "[1, 1, 1, 1]", "[0, 0, 0, 0]"));
        SpriteSlice hand = atlas.region(Sprites.Hero.ART_0).slice("hand").get();
        check(List.of(hand), atlas.region(Sprites.Hero.ART).slices());

        SpriteAnimation wave = atlas.animation(Sprites.Hero.Art.WAVE);
        check(
                List.of(wave.name(), wave.direction(), wave.repeat(), wave.durationMillis(), wave.isFinished(299)),
                List.of("hero/art/wave", SpriteAnimation.Direction.PINGPONG, 3, 300L, false));
        check(wave.frameAt(60), wave.frames().get(1));
        check(atlas.animation(Sprites.RUN).frameMillis(1), 80);
    }

    private static void check(Object actual, Object expected) {
        if (!actual.equals(expected)) {
            throw new AssertionError(actual + " is not " + expected);
        }
    }
}
